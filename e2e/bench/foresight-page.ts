import { scoutFor } from '../../src/browser/app/scouting/scout';
import { parseLevel } from '../../src/core/formats/level-file';
import { Game } from '../../src/core/play/game';
import type { Command } from '../../src/core/sim/command';
import { begin, step } from '../../src/core/sim/step';
import { timed } from './figures';

const [WARM_UP, TURNS] = [8, 28];

export type Sample = Record<'bare' | 'key' | 'wait' | 'waitAlone' | 'waitIdle' | 'foreseen', number>;

const { port1, port2 } = new MessageChannel();
/** A key is a task, so it waits as long as this does. */
const nextTask = (): Promise<unknown> =>
  new Promise((resume) => {
    port1.onmessage = resume;
    port2.postMessage(null);
  });

/** The longest time between two tasks, each of which does some work and says whether there is more. */
async function longestWait(work: () => boolean): Promise<number> {
  let [longest, last, hasMore] = [0, performance.now(), true];
  while (hasMore) {
    hasMore = work();
    await nextTask();
    const now = performance.now();
    [longest, last] = [Math.max(longest, now - last), now];
  }
  return longest;
}

/** One trial to a task. */
const foresee = ({ view: { foresight } }: Game): Promise<number> =>
  longestWait(() => {
    let left = 1;
    foresight.think(0, () => left-- > 0);
    return !foresight.isReady;
  });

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
    const waitAlone = await foresee(alone);
    const start = performance.now();
    const key = timed(() => game.play(command, 0, turn * 1000));
    if (game.state.turn !== turn + 1 || game.view.foresight.isReady)
      throw new Error('each turn must leave trials to make');
    const wait = await foresee(game);
    const foreseen = performance.now() - start;
    const waitIdle = await longestWait(() => performance.now() < start + 2 * foreseen);
    samples.push({ bare, key, wait, waitAlone, waitIdle, foreseen });
    for (const { view } of [game, alone]) view.advance(turn * 1000 + 500, 0);
  }
  return samples.slice(WARM_UP);
}

Object.assign(window, { timeForesight });
