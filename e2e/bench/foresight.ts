import assert from 'node:assert/strict';
import { Game } from '../../src/core/play/game';
import { begin, step } from '../../src/core/sim/step';
import { median, printRow, timed } from './figures';
import { lattice } from './maps';
import { levelOf, many, ROUND } from './trial';

const GAMES = 4;
const TURNS = 24;

/** A game with its view and foresight takes turns with a bare state, so that a change in load falls on both. */
export function benchForesight(): void {
  const level = levelOf({ rows: lattice(512), creatures: many(1000, 'chaser') });
  const samples = Array.from({ length: GAMES }, () => {
    const [game, state] = [new Game(level), begin(level)];
    const { foresight } = game.view;
    return Array.from({ length: TURNS }, (_, turn) => {
      const command = ROUND[turn % ROUND.length];
      const bare = timed(() => step(state, command));
      const key = timed(() => game.play(command, 0, turn * 1000));
      assert(game.state.turn === turn + 1 && !foresight.isReady, 'each turn must pass, and leave foresight to do');
      game.view.advance(turn * 1000 + 500, 0, () => false);
      const trials: number[] = [];
      while (!foresight.isReady) {
        let left = 1;
        trials.push(timed(() => foresight.think(0, () => left-- > 0)));
      }
      return { bare, key, longest: Math.max(...trials), all: trials.reduce((sum, ms) => sum + ms) };
    });
  })
    .slice(1)
    .flat();
  const of = (figure: keyof (typeof samples)[number]): number => median(samples.map((sample) => sample[figure]));
  const against = { against: 'a bare turn', againstMs: of('bare') };
  printRow({ name: 'key to settled, with the view and foresight', ms: of('key'), ...against, atMost: 1.3 });
  printRow({ name: 'the longest trial, which a key may have to wait for', ms: of('longest'), ...against, atMost: 2 });
  printRow({ name: 'every trial of a position, over later frames', ms: of('all'), ...against });
}
