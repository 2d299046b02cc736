import { readFileSync } from 'node:fs';
import { CHAPTER_LENGTH } from '../src/core/content/story';
import { allowAudits, expectAccessible } from './support/audit';
import { CAMPAIGN } from './support/campaign';
import { expect, test } from './support/fixtures';
import { button, heading, steerTo } from './support/roles';
import { onlyIfLong } from './support/suite';

const AMBUSH = `
name: Ambush
hearts: 2
facing: east
map: |
  .@..
things:
  - { kind: chaser, at: [0, 0] }
`;

/** The title's pages, each with its heading. */
const PAGES = {
  Levels: 'The Crypt',
  'The Descent': 'Three ways down',
  'Saved games': 'Saved games',
  Packs: 'Terrain packs',
  Bestiary: 'Bestiary',
  Options: 'Options',
  Controls: 'Controls',
  Credits: 'Credits',
};

test.beforeEach(({ page }) => allowAudits(page));

test('by keyboard alone: title, play, win, next level, and Continue after a reload', async ({ game, page }) => {
  const [first, second] = CAMPAIGN;
  await page.goto('./');
  await expect(button(page, 'New game')).toBeFocused();
  await expect(button(page, 'Continue')).toBeHidden();
  await game.tap('Enter', 'Escape');
  await game.ready();
  await expect(heading(page, first.name)).toBeVisible();
  await expect(page.getByRole('list', { name: 'Keys' })).toContainText('WASDStep');

  await game.play(first.moves);
  await expect(page.getByText(`${first.par} turns · par ${first.par}`)).toBeVisible();
  await expectAccessible(page);
  await game.tap('Space');
  await expect(button(page, 'Next level')).toBeFocused();
  await game.tap('Enter');
  await expect(heading(page, second.name)).toBeVisible();
  expect(await game.idle()).toMatchObject({ status: 'playing', turn: 0 });

  await page.reload();
  await expect(button(page, 'Continue')).toBeFocused();
  await expect(page.getByText(second.name)).toBeVisible();
  await expectAccessible(page);
  const work = (move) => game.tap(move === 'down' ? 'ArrowDown' : 'Enter');
  for (const [choice, name] of Object.entries(PAGES)) {
    await steerTo(page, work, choice);
    await expect(heading(page, name)).toBeVisible();
    await expect(page.getByText('Finding the page')).toBeHidden();
    await game.tap('Escape');
  }
  await steerTo(page, work, 'Levels');
  await expect(page.getByRole('button', { name: 'Not yet reached', disabled: true })).toHaveCount(6);
  await game.tap('ArrowUp', 'Enter', 'Escape');
  await game.ready();
  await expect(heading(page, first.name)).toBeVisible();
});

test('a warning, a loss, then undo and restart by mouse and by key', async ({ game, page }) => {
  await game.openText(AMBUSH);
  await expect(page.getByText('chaser behind you strikes if you wait')).toBeVisible();
  await game.tap('KeyE');
  await expect(page.getByText('chaser on your right')).toBeVisible();
  await game.play('.');
  await expect(page.getByRole('img', { name: '1 of 2 hearts' })).toBeVisible();
  await expect(page.locator('.flash')).toBeAttached();
  await expectAccessible(page);

  await game.play('.');
  await expect(heading(page, 'Struck down by a chaser')).toBeVisible();
  await game.tap('Space');
  expect(await game.idle()).toMatchObject({ status: 'lost' });
  await button(page, 'Undo').click();
  expect(await game.idle()).toMatchObject({ status: 'playing', turn: 1, hearts: 1 });

  await game.play('.');
  await game.tap('KeyR');
  expect(await game.idle()).toMatchObject({ status: 'playing', turn: 0, hearts: 2 });
  await game.tap('Backspace');
  await expect(heading(page, 'Struck down')).toBeVisible();
  await game.tap('Escape');
  await expect(page.getByRole('dialog')).toBeVisible();
});

test('the last level, opened by its address, leads to the ending and leaves Continue alone', async ({ game, page }) => {
  onlyIfLong();
  const last = CAMPAIGN.at(-1);
  await game.open(last.file.replace('.yaml', '').toUpperCase());
  await game.play(last.moves);
  await button(page, 'Leave the dungeon').click();
  await expect(heading(page, 'Daylight')).toBeVisible();
  await game.tap('Enter');
  await expect(button(page, 'New game')).toBeFocused();
  expect(await page.evaluate(() => localStorage.length)).toBe(0);
});

test('stairs lead straight to the next level, and to the win screen where there is none', async ({ game, page }) => {
  onlyIfLong();
  const [level] = CAMPAIGN.filter(({ endsOnStairs }, place) => endsOnStairs && (place + 1) % CHAPTER_LENGTH > 0).sort(
    (a, b) => a.par - b.par,
  );
  await game.open(level.file.replace('.yaml', ''));
  await game.holdMessages();
  await game.type(level.moves);
  await expect(page.getByText(`${level.name}: ${level.par} turns · par ${level.par}`)).toBeVisible();
  await expect(heading(page, CAMPAIGN[CAMPAIGN.indexOf(level) + 1].name)).toBeVisible();
  expect(await game.idle()).toMatchObject({ status: 'playing', turn: 0 });

  await game.openText('map: "@<"');
  await game.play('e');
  await expect(heading(page, 'You are through')).toBeVisible();
});

test('blocked storage: play goes on, the player is told, and can export', async ({ game, page }) => {
  await page.addInitScript(() =>
    Object.defineProperty(window, 'localStorage', {
      get() {
        throw new DOMException('Blocked', 'SecurityError');
      },
    }),
  );
  await game.openText(AMBUSH);
  await expect(page.getByRole('status')).toContainText('not saved');
  expect(await game.play('e')).toMatchObject({ player: [2, 0] });
  await game.tap('Escape');
  await page.getByRole('checkbox', { name: 'Corner map' }).uncheck();
  await expectAccessible(page);
  const download = page.waitForEvent('download');
  await button(page, 'Export').click();
  const { unsaved } = JSON.parse(readFileSync(await (await download).path(), 'utf8'));
  expect(unsaved.options).toEqual({ format: 1, cornerMap: false });
});

test('full storage: the game starts, and says that it is not saved', async ({ game, page }) => {
  await page.goto('./');
  await page.evaluate(() => {
    for (let size = 2 ** 22, key = 0; size >= 1; ) {
      try {
        localStorage.setItem(`filler-${key++}`, 'x'.repeat(size));
      } catch {
        size /= 2;
      }
    }
  });
  await button(page, 'New game').click();
  await button(page, 'Skip').click();
  await game.ready();
  await expect(page.getByRole('status')).toContainText('not saved');
});

test('without WebGL2 there is a plain message', async ({ page }) => {
  await page.addInitScript(() => {
    const { getContext } = HTMLCanvasElement.prototype;
    HTMLCanvasElement.prototype.getContext = function (kind, ...rest) {
      return kind === 'webgl2' ? null : getContext.call(this, kind, ...rest);
    };
  });
  await page.goto('./');
  await expect(page.getByRole('alert')).toContainText('Lockstep needs WebGL2');
  await expectAccessible(page);
});
