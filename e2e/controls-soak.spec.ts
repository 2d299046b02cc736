import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { xoroshiro128plus } from 'pure-rand/generator/xoroshiro128plus';
import { parseLevel } from '../src/core/formats/level-file';
import { expect, test } from './support/fixtures';
import { modelOf } from './support/model';
import { IS_LONG } from './support/suite';

const INPUTS = IS_LONG ? 1500 : 60;
const YARD = `
name: Yard
hearts: 99
map: |
  .........
  .##...#..
  ....@....
  .#....##.
  .#.......
  .........
things:
  - { kind: door, at: [4, 2], side: north }
  - { kind: door, at: [4, 2], side: east }
  - { kind: crate, at: [3, 3] }
  - { kind: crate, at: [4, 4] }
  - { kind: chaser, id: a, at: [0, 0] }
  - { kind: hulk, id: b, at: [7, 4] }
`;

test('random keys and looks, sent without a pause, end on the headless hash', async ({ game }) => {
  test.setTimeout(test.info().timeout + INPUTS * 1000);
  const model = modelOf(parseLevel(YARD).level);
  const names = Object.keys(model.inputs);
  const random = xoroshiro128plus(1);
  await game.openText(YARD);
  await game.hand.grab();
  await game.hand.waitForLock();
  for (let input = 0; input < INPUTS; input++) {
    // Restarts are kept rare, so that the game gets somewhere; but one comes before it can be lost.
    const drawn = names[uniformInt(random, 0, names.length - 2)];
    const name = input % 250 === 20 || model.history.state.hearts < 10 ? 'KeyR' : drawn;
    model.inputs[name]();
    if (name.startsWith('look')) await game.hand.sweep(name === 'lookRight' ? 90 : -90);
    else await game.tap(name);
  }
  await game.hand.letGo();
  expect(model.history.state.turn).toBeGreaterThan(0);
  const shown = await game.idle();
  expect(shown).toMatchObject(model.expected());
  expect(Math.round(shown.yaw) % 360).toBe(model.facing * 90);
});
