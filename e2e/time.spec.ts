import { parseLevel } from '../src/core/formats/level-file';
import { mismatches, playMoves } from '../src/core/play/scenario';
import { allowAudits, expectAccessible } from './support/audit';
import { expect, test } from './support/fixtures';
import { DOWN, EAST, LEFT, plugInGamepad, SOUTH, UP } from './support/gamepad';
import { button } from './support/roles';

const CHASE = `name: Chase
hearts: 1
facing: east
map: |
  ...@....>
things:
  - { kind: chaser, id: hound, at: [0, 0] }
`;

test.beforeEach(({ page }) => allowAudits(page));

test('the replay of a win plays, steps and drags by keys and mouse, and leaves the game alone', async ({
  game,
  page,
}) => {
  await game.openText(CHASE);
  const won = await game.play('e e e e e');
  await button(page, 'Replay').click();
  const scrubber = page.getByRole('slider', { name: 'Replay' });
  await game.tap('KeyD', 'KeyD', 'KeyA');
  await expect(scrubber).toHaveValue('1');
  await button(page, 'From above').click();
  const above = page.getByRole('img', { name: 'The level from above' });
  const picture = () => above.evaluate((canvas) => canvas.toDataURL());
  expect((await above.boundingBox()).width).toBe(page.viewportSize().width);
  await game.drawn();
  const near = await picture();
  await button(page, 'Further').click();
  await expect.poll(picture).not.toBe(near);
  await expectAccessible(page);
  const { x, y, width, height } = await scrubber.boundingBox();
  await page.mouse.move(x + 1, y + height / 2);
  await page.mouse.down();
  await page.mouse.move(x + width * 0.6, y + height / 2);
  await page.mouse.up();
  await expect(scrubber).toHaveValue('3');
  await game.tap('Space');
  await expect(scrubber).toHaveValue('5');
  await expect(button(page, 'Play')).toBeVisible();
  await game.tap('KeyR', 'Escape');
  await expect(page.getByRole('heading', { name: 'You are through' })).toBeVisible();
  expect(await game.idle()).toEqual(won);
});

test('a gamepad scrubs the replay of a loss; and the menu redoes', async ({ game, page }) => {
  const press = await plugInGamepad(page);
  await game.openText(CHASE);
  const { turn } = await game.play('w . . .');
  await expect(button(page, 'Undo')).toBeFocused();
  await press(DOWN, DOWN, SOUTH, DOWN, DOWN, SOUTH, SOUTH, UP, UP, UP, LEFT);
  await expect(page.getByRole('slider', { name: 'Replay' })).toHaveValue('1');
  await press(EAST, EAST);
  expect(await game.idle()).toMatchObject({ status: 'playing', turn: turn - 1 });
  await game.tap('Escape');
  await button(page, 'Redo').click();
  await expect(page.getByRole('heading', { name: 'Struck down by a chaser' })).toBeVisible();
});

test('T shows and copies the play so far as a test that passes', async ({ context, game, page }) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await game.openText(CHASE);
  await game.type('e e');
  await game.tap('KeyT');
  await expect(page.getByRole('alert')).toHaveText('It is on the clipboard.');
  const yaml = await page.evaluate(() => navigator.clipboard.readText());
  await expect(page.getByRole('textbox')).toHaveValue(yaml);
  await expectAccessible(page);
  const { level, tests } = parseLevel(CHASE + yaml);
  expect(tests[0].expect).toMatchObject({ turn: 2, creatures: { hound: { at: [2, 0] } } });
  expect(mismatches(tests[0].expect, playMoves(level, tests[0].moves).outcome)).toEqual([]);
  await game.tap('Escape');
  expect(await game.play('e')).toMatchObject({ turn: 3 });
});
