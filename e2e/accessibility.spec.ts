import { allowAudits, expectAccessible } from './support/audit';
import { CAMPAIGN } from './support/campaign';
import { expect, test } from './support/fixtures';
import { storeOptions } from './support/options';
import { button } from './support/roles';

const AMBUSH = `
name: Ambush
hearts: 2
facing: east
map: |
  .@>
things:
  - { kind: chaser, at: [0, 0] }
`;

/** Every other choice of the title and the pause menu opens a page, so a new page is audited unasked. */
const DEEDS = /^(Continue|New game|Resume|Restart|Redo|Hint|Open a file|Edit a copy|Title screen)/;

async function auditPages(game, seen) {
  const { page } = game;
  await expectAccessible(page);
  for (const name of await page.locator('.menu .choice').allTextContents()) {
    if (DEEDS.test(name) || seen.has(name)) continue;
    seen.add(name);
    await button(page, name).click();
    await expect(button(page, name)).toBeHidden();
    const isEditor = name === 'Level editor';
    if (isEditor) await button(page, 'Title screen').waitFor();
    await expect(page.getByText('Finding the page')).toBeHidden();
    await expectAccessible(page);
    for (const tab of (await page.getByRole('radiogroup', { name: 'Page' }).getByRole('radio').all()).slice(1)) {
      await tab.check();
      await expectAccessible(page);
    }
    // Esc has other work in the editor.
    await (isEditor ? button(page, 'Title screen').click() : game.tap('Escape'));
    await expect(button(page, name)).toBeVisible();
  }
}

test('axe finds nothing in any screen', async ({ game, page }) => {
  const audit = async (heading) => {
    await expect(page.getByRole('heading', { name: heading })).toBeVisible();
    await expectAccessible(page);
  };
  await allowAudits(page);
  await storeOptions(page, { captions: true });
  await page.addInitScript(() => {
    localStorage.setItem('lockstep.progress', JSON.stringify({ format: 1, met: ['roach'] }));
  });
  const seen = new Set();
  await page.goto('./');
  await button(page, 'Options').waitFor();
  await auditPages(game, seen);
  expect([...seen]).toEqual(
    expect.arrayContaining([
      'Levels',
      'Options',
      'Controls',
      'Bestiary',
      'Credits',
      'Level editor',
      'The Descent',
      'Packs',
    ]),
  );

  await game.openText(AMBUSH);
  await game.holdMessages();
  await game.play('.');
  await expect(page.getByRole('list', { name: 'Captions' })).toContainText('Chaser strikes');
  await audit('Ambush');
  await game.tap('KeyM', 'KeyG');
  await page.getByRole('region', { name: 'Legend' }).waitFor();
  await expectAccessible(page);
  await game.tap('KeyN');
  await page.getByRole('dialog', { name: 'Note' }).waitFor();
  await expectAccessible(page);
  await game.tap('Escape');
  await expect(page.getByRole('dialog')).toBeHidden();
  await game.tap('KeyM');
  await game.tap('Escape');
  await button(page, 'Resume').waitFor();
  await auditPages(game, seen);
  await button(page, 'Resume').click();
  await game.ready();
  await game.tap('KeyT');
  await audit('as a test');
  await game.tap('Escape');
  await game.play('.');
  await audit('Struck down');
  await game.tap('Backspace');
  await game.play('e');
  await audit('You are through');

  const last = CAMPAIGN.at(-1);
  await game.open(last.file.replace('.yaml', ''));
  await game.play(last.moves);
  await button(page, 'Leave the dungeon').click();
  await audit('Daylight');

  await page.goto('./?level=no-such-level');
  await page.getByRole('alert').waitFor();
  await expectAccessible(page);
});
