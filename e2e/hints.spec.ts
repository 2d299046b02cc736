import { expect, test } from './support/fixtures';
import { DOWN, plugInGamepad, SOUTH, START } from './support/gamepad';
import { countPixels, floorAhead } from './support/pixels';

const GREEN = (red, green, blue) => green > 170 && green > red * 1.4 && green > blue * 1.2;

/** The arrow behind the player cannot be walked back over. */
const ONE_WAY = `
facing: west
map: '>..@...'
things: [{ kind: arrow, at: [4, 0], facing: east }]
`;

const hint = (page) => page.getByRole('region', { name: 'Hint' });

test('H tells whether it can be won, then the next move, then the way', async ({ game, page }) => {
  await game.openText(ONE_WAY);
  await game.tap('KeyH');
  await expect(hint(page)).toContainText('It can still be won in 3 turns');
  await game.drawn();
  expect(await countPixels(page, floorAhead(page), GREEN)).toEqual([0]);
  await game.tap('KeyH');
  await expect(hint(page)).toContainText('Next: step forward W');
  await game.drawn();
  expect((await countPixels(page, floorAhead(page), GREEN))[0]).toBeGreaterThan(100);
  await game.tap('KeyH', 'KeyE');
  await expect(hint(page)).toContainText('Next: step left A');
  await expect(hint(page)).toContainText('west ×3');
  await game.tap('KeyA');
  await expect(hint(page)).toBeHidden();
});

test('when no win remains the game says so unasked, until that is undone', async ({ game, page }) => {
  await game.openText(ONE_WAY);
  await game.play('e e');
  await expect(hint(page)).toContainText('No win remains undo 2 turns');
  await game.tap('Backspace');
  await expect(hint(page).getByText('undo 1 turn', { exact: true })).toBeVisible();
  await game.tap('Backspace', 'KeyH');
  await expect(hint(page)).toContainText('It can still be won');
});

test('a gamepad reaches the hint through the menu', async ({ game, page }) => {
  const press = await plugInGamepad(page);
  await game.openText(ONE_WAY);
  await press(START, DOWN, DOWN, SOUTH);
  await expect(hint(page)).toContainText('It can still be won');
});
