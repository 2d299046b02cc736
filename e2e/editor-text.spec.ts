import { allowAudits, expectAccessible } from './support/audit';
import { enterEditor, ROOMY, savedText, tab, textPane, verdict, writeLevel } from './support/desk';
import { expect, test } from './support/fixtures';
import { button } from './support/roles';
import { onlyIfLong } from './support/suite';

const LEVEL = `# Mind the comment.
name: Corridor
hearts: 1 # and this one
facing: east
map: |
  #######
  #@...>#
  #######
`;

test.beforeEach(async ({ page }) => {
  await allowAudits(page);
  await enterEditor(page);
  await page.setViewportSize(ROOMY);
});

test('the text completes, marks its faults and shares one history with the plan', async ({ page }) => {
  const { keyboard } = page;
  await writeLevel(page, LEVEL);
  await expect(verdict(page)).toHaveText('Par 4');

  await keyboard.type('theme: cis');
  await expect(page.locator('.cm-lintRange-error')).toHaveText('theme: cis');
  await expect(page.getByRole('button', { name: /^Line 9: unknown theme "cis"/ })).toBeVisible();
  await page.getByRole('option', { name: 'cistern' }).click();
  await expect(page.locator('.cm-lintRange-error')).toHaveCount(0);
  await expectAccessible(page);

  // The cursor is left after "Corridor", and keeps its place through a change on the plan.
  for (const key of ['ControlOrMeta+Home', 'ArrowDown', 'End', 'Escape']) await keyboard.press(key);
  await expect(tab(page, 'Text')).toBeFocused();
  await expect(verdict(page)).toHaveText('Par 4');
  await tab(page, 'Solver').click();
  await button(page, 'Store this solution').click();
  await tab(page, 'Text').click();
  await expect(textPane(page)).toContainText('solution: e e e e');
  await textPane(page).focus();
  await keyboard.insertText('s');
  const text = await savedText(page);
  expect(text).toBe(`${LEVEL.replace('Corridor', 'Corridors')}theme: cistern\nsolution: e e e e`);

  await textPane(page).focus();
  await keyboard.press('ControlOrMeta+z');
  await keyboard.press('ControlOrMeta+z');
  expect(await savedText(page)).toBe(`${LEVEL}theme: cistern`);

  // Words wrap at the pane's edge, and the map's rows do not.
  await writeLevel(page, `intro: ${'word '.repeat(20)}\nmap: |\n  @${'. '.repeat(50)}>`);
  const heights = await page.locator('.cm-line').evaluateAll((lines) => lines.map((line) => line.offsetHeight));
  expect(heights.map((height) => height > 1.5 * heights[1])).toEqual([true, false, false]);
});

test('a recorded test and a stored solution follow the edits', async ({ page, game }) => {
  onlyIfLong();
  await writeLevel(page, `${LEVEL}solution: e e e e\n`);
  await tab(page, 'Tests').click();
  await page.setViewportSize({ width: 480, height: 270 });
  await button(page, 'Record a test').press('Enter');
  await game.ready();
  await game.play('e e');
  await game.tap('F4');
  await expect(page.getByRole('button', { name: 'playing on turn 2 passes' })).toBeAttached();
  await page.setViewportSize(ROOMY);

  await writeLevel(page, (await savedText(page)).replace('#@...>#', '#@.#.>#'));
  await expect(verdict(page)).toHaveText('No way to win');
  await tab(page, 'Solver').click();
  await expect(page.getByText('It has gone stale: it has not won after 1 turn.')).toBeVisible();
  await tab(page, 'Tests').click();
  await expect(page.getByText('player: expected [3, 1], got [2, 1]')).toBeVisible();
  await page.getByRole('button', { name: 'playing on turn 2 fails' }).click();
  await expectAccessible(page);
  await button(page, 'Expect this instead').click();
  await expect(tab(page, 'Tests')).toContainText('1/1');
});

test('a search that cannot finish says so, goes on if asked, and is dropped at an edit', async ({ page }) => {
  onlyIfLong();
  // The exit is behind spikes, and the crates give more positions than can be tried.
  const hall = ['@..........^>', ...Array(5).fill('.c.c.c.c.c.##\n  ...........##')].join('\n  ');
  await writeLevel(
    page,
    `hearts: 1\nlegend: { c: { kind: crate }, R: { kind: roach } }\ngoal: clear\nmap: |\n  ${hall}\n  ###########\n  R\n`,
  );
  await tab(page, 'Solver').click();
  await expect(verdict(page)).toHaveText('Unknown');
  await button(page, 'Search longer').click();
  await button(page, 'Stop').click();
  await expect(verdict(page)).toHaveText('Unknown');
  await expectAccessible(page);
  await button(page, 'Share').click();
  await expect(page.getByText('Not proved: no way to win has been found.')).toBeVisible();
  await page.keyboard.press('Escape');
  await button(page, 'Search longer').click();
  await writeLevel(page, LEVEL);
  await expect(verdict(page)).toHaveText('Par 4');
});
