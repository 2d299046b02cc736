import { parse } from 'yaml';
import { parseCommands } from '../../src/core/formats/commands';
import { expect } from '../support/fixtures';
import { spot } from '../support/full-map';
import type { Monkey } from './monkey';
import { expectHeadlessHash, openMap, toggleMap } from './playing';

/** Leaves room for the map between its panels. */
const WINDOW = { width: 480, height: 270 };
const MOST_TRIES = 12;

/** Moves the mouse about the middle of the map until it finds a known way that does not end the level. */
async function findWay(monkey: Monkey) {
  const { x, y, width, height } = await monkey.page.locator('.map-canvas').boundingBox();
  for (let left = MOST_TRIES; left > 0; left--) {
    await monkey.point({ x: x + width / 3, y: y + height / 6, width: width / 3, height: height / 1.5 });
    const words = await spot(monkey.page).textContent();
    if (/steps? away/.test(words) && !/exit|stairs/i.test(words))
      return words
        .match(/(\d+), (\d+)/)
        .slice(1)
        .map(Number);
  }
}

/** The game chooses the steps of a journey, so they are read from its record of the play. */
async function commandsSoFar(monkey: Monkey) {
  await monkey.key('KeyT');
  await monkey.settle();
  const entry = parse(await monkey.page.getByRole('textbox', { name: 'YAML' }).inputValue());
  await monkey.key('Escape');
  return parseCommands((entry.tests ?? entry)[0].moves);
}

/** Clicks a cell of the full map. It must not have been open on this level, or it could be panning under the mouse. */
export async function travel(monkey: Monkey, model) {
  const { game } = monkey;
  const before = await game.idle();
  await openMap(monkey, model);
  await monkey.resize(WINDOW);
  await game.drawn();
  const target = await findWay(monkey);
  if (target) await monkey.act(() => game.hand.click());
  const after = await game.idle();
  await toggleMap(monkey, model);
  if (after.turn === before.turn) return;
  for (const command of (await commandsSoFar(monkey)).slice(model.history.commands.length)) {
    model.facing = command.direction;
    model.history.play(command, model.facing);
  }
  await expectHeadlessHash(monkey, model);
  expect(after.hearts).toBeGreaterThanOrEqual(before.hearts);
  monkey.note(String(after.player) === String(target) ? 'travel' : 'travel cut short');
}
