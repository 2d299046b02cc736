import { printLevel } from '../../src/core/formats/print-level';
import { descended, newRun } from '../../src/core/play/run';
import { playMoves } from '../../src/core/play/scenario';
import { floorOf } from '../support/floors';
import { CLICK, keystrokesFor } from '../support/keystrokes';
import { enter } from './levels';
import { pause } from './menus';
import type { Monkey } from './monkey';
import { DEEDS, expectHeadlessHash, STEPS } from './playing';

const SEED = 'soak';
/** A run has few undos, and they are kept for the restarts. */
const ONWARD = [...STEPS, ...DEEDS].filter((code) => code !== 'Backspace');

/** The first floors of the soak's Descent, as they are when each is won by its solution. */
export function firstFloors(count) {
  const floors = [];
  let state: ReturnType<typeof playMoves>['state'] | undefined;
  for (let run = newRun('descent', SEED); floors.length < count; run = descended(run, state)) {
    const floor = floorOf(run, state);
    floors.push({ ...floor, text: printLevel(floor.file) });
    ({ state } = playMoves(floor.level, floor.solution));
  }
  return floors;
}

async function stray(monkey: Monkey, model, inputs) {
  for (let left = inputs; left > 0 && model.history.state.status === 'playing'; left--) {
    const code = monkey.pick(ONWARD);
    model.inputs[code]();
    await monkey.key(code);
  }
  await expectHeadlessHash(monkey, model);
}

/** From the title and back. Each floor is played at random and restarted; all but the last are then won. */
export async function descend(monkey: Monkey, floors, inputs) {
  const { page } = monkey;
  await monkey.choose('The Descent');
  await monkey.act(() => page.getByRole('textbox', { name: 'Seed' }).fill(SEED));
  await monkey.choose('Begin');
  for (const floor of floors) {
    const { level, solution } = floor;
    await stray(monkey, await enter(monkey, level), inputs);
    await monkey.key('KeyR');
    await enter(monkey, level);
    monkey.note(`floor ${floors.indexOf(floor) + 1}`);
    if (floor === floors.at(-1)) break;
    // The mouse may be resting on the HUD.
    for (const code of keystrokesFor(solution, level.setting.facing)) await monkey.key(code === CLICK ? 'KeyV' : code);
  }
  await pause(monkey);
  for (const name of ['Give up', 'Really give up?']) await monkey.choose(name);
  await monkey.arrive('summary', '.run-summary');
  await monkey.choose('Title screen');
  await monkey.arrive('title', '.menu.title');
}
