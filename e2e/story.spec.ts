import { CHAPTER_LENGTH, CHAPTERS, chapterAt, ENDING, OPENING } from '../src/core/content/story';
import { allowAudits, expectAccessible } from './support/audit';
import { CAMPAIGN } from './support/campaign';
import { expect, test } from './support/fixtures';
import * as pad from './support/gamepad';
import { button, heading } from './support/roles';
import { onlyIfLong } from './support/suite';

const station = (page, { name }) => page.getByRole('list', { name: 'Levels' }).getByRole('button', { name });
const sum = (levels, key) => levels.reduce((all, level) => all + level[key], 0);

/** Opens the title screen, with the cheapest picture. Progress that is already stored is left alone. */
async function openTitle(page, progress = {}) {
  await page.addInitScript((progress) => {
    localStorage['lockstep.options'] = JSON.stringify({ format: 1, stepMs: 0, quality: 'low', motion: 0 });
    localStorage['lockstep.progress'] ??= JSON.stringify({ format: 1, ...progress });
  }, progress);
  await page.goto('./');
}

/** No frame is drawn between the keys: software drawing would take most of the time. */
async function playUnseen(game, moves) {
  await game.page.evaluate(() => window.holdFrames(true));
  await game.type(moves);
  await game.page.evaluate(() => window.holdFrames(false));
}

async function expectTotals(page, ...totals) {
  await expect(heading(page, ENDING.title)).toBeVisible();
  await expect(page.getByRole('definition')).toHaveText(totals);
}

test.beforeEach(({ page }) => allowAudits(page));

test('the opening and a card lead to the first level, and no other is fetched', async ({ game, page }) => {
  const fetched = [];
  page.on('request', (request) => fetched.push(...CAMPAIGN.filter(({ key }) => request.url().includes(key))));
  await openTitle(page);
  await button(page, 'New game').click();
  await expect(page.getByText(OPENING.lines[0])).toBeVisible();
  await expectAccessible(page);
  await game.tap('Enter');
  await expect(heading(page, CHAPTERS[0].title)).toBeVisible();
  await expectAccessible(page);
  expect(fetched).toEqual([]);
  await game.tap('Enter');
  await expect(heading(page, CAMPAIGN[0].name)).toBeVisible();
  expect(fetched).toEqual([CAMPAIGN[0]]);
});

test('the map reads a record without relics, and is worked by keys, gamepad and mouse', async ({ game, page }) => {
  const [first, second, third, , fifth] = CAMPAIGN;
  const press = await pad.plugInGamepad(page);
  await openTitle(page, { current: third.key, best: { [first.key]: first.par, [second.key]: second.par + 1 } });
  await button(page, 'Levels').click();
  await expect(station(page, third)).toBeFocused();
  await expect(station(page, first)).toHaveAccessibleName(/Won in par/);
  await expect(station(page, second)).toHaveAccessibleName(new RegExp(`Won ${second.par + 1} turns`));
  await expect(page.getByRole('button', { name: 'Not yet reached', disabled: true })).toHaveCount(5);
  await expectAccessible(page);

  await game.tap('ArrowLeft');
  await expect(station(page, second)).toBeFocused();
  await press(pad.LEFT, pad.LEFT, pad.DOWN, pad.SOUTH);
  await expect(heading(page, CHAPTERS[1].title)).toBeVisible();
  await game.tap('ArrowUp', 'Enter', 'ArrowRight');
  await expect(station(page, third)).toBeFocused();
  await station(page, fifth).click();
  await expect(heading(page, fifth.name)).toBeVisible();
});

test('a card that a reload or a skipped level would hide is shown, and only once', async ({ game, page }) => {
  const [last, first, second, third] = CAMPAIGN.slice(CHAPTER_LENGTH - 1);
  const card = page.getByText(CHAPTERS[1].lines[0]);
  const choose = async (level) => {
    await page.reload();
    await button(page, 'Levels').click();
    await station(page, level).click();
  };
  await openTitle(page, { current: first.key, best: { [last.key]: last.par } });
  await button(page, 'Continue').click();
  await expect(card).toBeVisible();
  await choose(third);
  await expect(card).toBeVisible();
  await game.tap('Enter');
  await expect(heading(page, third.name)).toBeVisible();
  await choose(second);
  await expect(heading(page, second.name)).toBeVisible();
});

test('a relic counts once its level is won', async ({ game, page }) => {
  const [level] = CAMPAIGN.filter(({ relics, endsOnStairs }) => relics > 0 && !endsOnStairs).sort(
    (a, b) => a.movesWithRelics.length - b.movesWithRelics.length,
  );
  const moves = level.movesWithRelics.split(/\s+/);
  const expectOnMap = async (found) => {
    await button(page, 'Levels').click();
    await page
      .getByRole('navigation')
      .getByRole('button', { name: CHAPTERS[chapterAt(CAMPAIGN.indexOf(level))].title })
      .click();
    await expect(station(page, level)).toHaveAccessibleName(new RegExp(`Relics: ${found} of ${level.relics}`));
  };
  await openTitle(page, { current: level.key, told: [chapterAt(CAMPAIGN.indexOf(level))] });
  await button(page, 'Continue').click();
  await game.ready();
  await playUnseen(game, moves.slice(0, -1).join(' '));
  expect(await game.idle()).toMatchObject({ pack: { relics: level.relics } });
  await game.tap('Escape');
  await expectOnMap(0);
  await game.tap('Escape', 'Escape');
  await game.play(moves.at(-1));
  await expect(page.getByText(`Relics: ${level.relics} of ${level.relics}`)).toBeVisible();
  await page.reload();
  await expectOnMap(level.relics);
});

test('the ending adds up the levels that were won', async ({ game, page }) => {
  const last = CAMPAIGN.at(-1);
  const other = CAMPAIGN.find(({ relics }) => relics > 0);
  const best = { [CAMPAIGN[0].key]: CAMPAIGN[0].par, [other.key]: other.par + 7 };
  await openTitle(page, { current: last.key, told: [CHAPTERS.length - 1], best, relics: { [other.key]: 1 } });
  await button(page, 'Continue').click();
  await game.ready();
  await playUnseen(game, last.moves);
  const { pack } = await game.idle();
  await button(page, 'Leave the dungeon').click();
  const par = sum([CAMPAIGN[0], other, last], 'par');
  const relics = `${1 + pack.relics} of ${sum(CAMPAIGN, 'relics')}`;
  await expectTotals(page, `3 of ${CAMPAIGN.length}`, `${par + 7} par ${par}`, `2 of ${CAMPAIGN.length}`, relics);
  await expectAccessible(page);
});

test('the whole campaign, from the title screen to the ending', async ({ game, page }) => {
  onlyIfLong();
  test.setTimeout(30 * 60_000);
  const confirm = async (choice) => {
    await expect(button(page, choice)).toBeFocused();
    await game.tap('Enter');
  };
  await openTitle(page);
  await confirm('New game');
  await confirm('Go down');
  for (const [place, level] of CAMPAIGN.entries()) {
    await test.step(level.file, async () => {
      if (place % CHAPTER_LENGTH === 0) {
        await expect(heading(page, CHAPTERS[place / CHAPTER_LENGTH].title)).toBeVisible();
        await confirm('Begin');
      }
      await expect(heading(page, level.name)).toBeVisible();
      await game.ready();
      await playUnseen(game, level.moves);
      if (level === CAMPAIGN.at(-1)) await confirm('Leave the dungeon');
      else if (!level.endsOnStairs) await confirm('Next level');
    });
  }
  const [all, par] = [`${CAMPAIGN.length} of ${CAMPAIGN.length}`, sum(CAMPAIGN, 'par')];
  await expectTotals(page, all, `${par} par ${par}`, all, new RegExp(`^\\d+ of ${sum(CAMPAIGN, 'relics')}$`));
});
