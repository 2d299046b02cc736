import { allowAudits, expectAccessible } from './support/audit';
import { expect, test } from './support/fixtures';

const TEXT = '<img src=x onerror=alert(1)> Mind the spikes';

const ARMOURY = `
name: Armoury
facing: east
weapons: [none]
goal: clear
map: |
  @.^....>
  #####.##
things:
  - { kind: plaque, at: [0, 0], side: north, text: "${TEXT}" }
  - { kind: sword, at: [1, 0] }
  - { kind: potion, at: [3, 0] }
  - { kind: gold, at: [4, 0], count: 7 }
  - { kind: gold, at: [5, 1], count: 5 }
  - { kind: brain, at: [6, 0] }
`;

const BOMB_ROOM = `
name: Bomb room
facing: east
hearts: 2
weapons: [bombs]
map: |
  @.#
`;

const GAZE = `
name: Gaze
facing: east
map: |
  @....
things:
  - { kind: gazer, at: [4, 0], facing: west }
`;

const slot = (page, name) => page.getByRole('list', { name: 'Inventory' }).getByRole('img', { name, exact: true });

test.beforeEach(({ page }) => allowAudits(page));

test('from an inscription to the exit: the pack, the goal and the haul', async ({ game, page }) => {
  const hints = page.getByRole('list', { name: 'Keys' });
  await game.openText(ARMOURY);
  await game.holdMessages();
  await expect(page.getByRole('list', { name: 'Inventory' })).toBeHidden();
  await expect(page.getByText('1 foe left')).toBeVisible();
  await game.tap('KeyQ');
  await expect(page.getByRole('blockquote')).toHaveText(TEXT);
  expect(await game.idle()).toMatchObject({ turn: 0 });
  await expectAccessible(page);

  await game.tap('KeyE');
  await expect(page.getByText('Take a sword', { exact: true })).toBeVisible();
  await game.tap('KeyW');
  await expect(page.getByText('You take a sword')).toBeVisible();
  await expect(hints).toContainText('Sweep the three cells ahead');
  await game.play('e e e e');
  await expect(page.getByRole('img', { name: '2 of 3 hearts' })).toBeVisible();
  await expect(page.locator('.flash')).toBeAttached();
  await expect(slot(page, '7 gold')).toBeVisible();
  await expect(page.getByText('brain health 1 of 1')).toBeVisible();
  await expectAccessible(page);

  await game.tap('Digit3');
  expect(await game.idle()).toMatchObject({ hearts: 3, pack: { potions: 0, gold: 7 } });
  await expect(slot(page, 'a potion')).toBeHidden();
  await game.tap('Digit3');
  await expect(page.getByText('You have no potions')).toBeVisible();
  await game.play('ae');
  await expect(slot(page, 'a sword, recovering')).toBeVisible();
  await expect(hints).not.toContainText('Sweep');
  await expect(page.getByText('The way out is open')).toBeVisible();

  await game.play('e e');
  await expect(page.getByText('Gold: 7 of 12')).toBeVisible();
  await expectAccessible(page);
});

test('a bomb is warned of, and named as the cause of the loss', async ({ game, page }) => {
  await game.openText(BOMB_ROOM);
  await game.play('be');
  await expect(slot(page, '2 bombs')).toBeVisible();
  await expect(page.getByText('bomb ahead explodes in 2 turns')).toBeVisible();
  await game.play('. .');
  await expect(page.getByRole('heading', { name: 'Caught in a blast' })).toBeVisible();
});

test("a gazer's hold is shown for as long as it lasts", async ({ game, page }) => {
  await game.openText(GAZE);
  await game.play('.');
  await expect(page.getByText('Held by a gazer')).toBeVisible();
  await game.play('.');
  await expect(page.getByText('Held by a gazer')).toBeHidden();
});
