import { scoutFor } from '../../src/browser/app/scouting/scout';
import { parseLevel } from '../../src/core/formats/level-file';
import { Game } from '../../src/core/play/game';
import type { Command } from '../../src/core/sim/command';
import { begin, step } from '../../src/core/sim/step';
import { timed } from './figures';

const [WARM_UP, TURNS] = [8, 28];

export type Sample = Record<'bare' | 'key' | 'wait' | 'waitAlone' | 'foreseen', number>;

const { port1, port2 } = new MessageChannel();
/** A key is a task, so it waits as long as this does. */
const nextTask = (): Promise<unknown> =>
  new Promise((resume) => {
    port1.onmessage = resume;
    port2.postMessage(null);
  });

/** Lets foresight finish, one trial to a task, and returns the longest time between two tasks. */
async function longestWait({ view: { foresight } }: Game): Promise<number> {
  let [longest, last] = [0, performance.now()];
  while (!foresight.isReady) {
    let left = 1;
    foresight.think(0, () => left-- > 0);
    await nextTask();
    const now = performance.now();
    [longest, last] = [Math.max(longest, now - last), now];
  }
  return longest;
}

/** A game with its worker, one without and a bare state take turns, so that a change in load falls on all three. */
async function timeForesight(text: string, round: Command[]): Promise<Sample[]> {
  const { level } = parseLevel(text);
  const [game, alone, state] = [new Game(level), new Game(level), begin(level)];
  scoutFor(game, text);
  const samples: Sample[] = [];
  for (let turn = 0; turn < TURNS; turn++) {
    const command = round[turn % round.length];
    const bare = timed(() => step(state, command));
    alone.play(command, 0, turn * 1000);
    const waitAlone = await longestWait(alone);
    const start = performance.now();
    const key = timed(() => game.play(command, 0, turn * 1000));
    if (game.state.turn !== turn + 1 || game.view.foresight.isReady)
      throw new Error('each turn must leave trials to make');
    const wait = await longestWait(game);
    samples.push({ bare, key, wait, waitAlone, foreseen: performance.now() - start });
    for (const { view } of [game, alone]) view.advance(turn * 1000 + 500, 0);
  }
  return samples.slice(WARM_UP);
}

Object.assign(window, { timeForesight });
