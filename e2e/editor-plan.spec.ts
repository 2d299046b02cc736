import { allowAudits, expectAccessible } from './support/audit';
import { enterEditor, openFile, ROOMY, savedText, tab } from './support/desk';
import { expect, test } from './support/fixtures';
import { EAST, plugInGamepad } from './support/gamepad';
import { PICTURE, PlanPage } from './support/plan';
import { button } from './support/roles';
import { onlyIfLong } from './support/suite';

test.use({ viewport: ROOMY });

const ROOM = `# Mine
facing: east
map: |
  #########
  #@......#
  #.......#
  #.......#
  #......>#
  #########
things: # none yet
`;
const rowsOf = (text) => text.match(/^ {2}[#.].*/gm).map((row) => row.trim());

async function openRoom(page, text = ROOM) {
  await enterEditor(page);
  await openFile(page, 'room.yaml', text);
  await expect(page.getByLabel('Width')).toHaveValue('9');
  await page.getByRole('application').focus();
  return new PlanPage(page);
}

test('the mouse draws, wires, copies and mends a level, and its comments survive', async ({ page }) => {
  await allowAudits(page);
  const plan = await openRoom(page);
  await plan.choose('Water');
  await button(page, 'Rectangle').click();
  await plan.drag([
    [1, 3],
    [2, 4],
  ]);
  await plan.choose('Door');
  await plan.drag([[3.4, 1]]);
  await expect(page.getByRole('region', { name: 'Door' })).toBeVisible();
  await plan.choose('Lever');
  await plan.drag([
    [2, 1],
    [3.4, 1],
  ]);
  await plan.choose('Crate');
  await plan.drag([
    [1, 3],
    [1, 4],
  ]);

  await button(page, '2 problems').click();
  await expect(page.locator('.problems li')).toHaveText([
    /crate at \[1, 3\] is in water/,
    /crate at \[1, 4\] is in water/,
  ]);
  await button(page, /crate at \[1, 4\]/).click();
  await tab(page, 'Cell').click();
  await expectAccessible(page);
  await button(page, 'Delete the crate').click();
  await plan.drag([[1, 3]], 'right');

  await button(page, 'Select and move').click();
  await plan.drag([
    [3, 0],
    [2, 1],
  ]);
  await plan.keys('Control+c Control+v');
  await plan.drag([[5, 0]]);
  await plan.drag([
    [6, 1],
    [7, 1],
  ]);
  await plan.keys('Escape');
  await plan.drag([[3.4, 1]]);
  await page.getByLabel('Id', { exact: true }).fill('first');
  await page.getByLabel('Open', { exact: true }).check();

  expect(await savedText(page)).toBe(
    `${ROOM.replace('#.......#\n  #......>', '#~~.....#\n  #~~....>')}  - { kind: door, at: [3, 1], side: east, id: first, open: true }
  - { kind: lever, at: [2, 1], side: north, opens: first }
  - { kind: door, id: door2, at: [7, 1], side: east }
  - { kind: lever, at: [6, 1], side: north, opens: door2 }
`,
  );
});

test('keys alone draw, place, resize and undo', async ({ page }) => {
  await allowAudits(page);
  const plan = await openRoom(page);
  await plan.keys('ArrowDown % l Enter ArrowRight ArrowRight Enter');
  await plan.keys('ArrowDown ^ b');
  await page.keyboard.down('Space');
  await plan.keys('ArrowDown');
  await page.keyboard.up('Space');
  await plan.keys('ArrowLeft , f Space');
  await plan.keys('Shift+ArrowUp Alt+ArrowRight Alt+ArrowRight Control+z Control+z Control+y Escape');
  await plan.keys('g Control+ArrowRight ArrowUp Enter ArrowRight ArrowRight Enter');
  const text = await savedText(page);
  expect(rowsOf(text)).toEqual([
    '###########',
    '#@......###',
    '#%%%....###',
    '#,.,....###',
    '#,.,...>###',
    '###########',
  ]);
  await plan.keys('F1');
  await expect(page.getByRole('dialog', { name: 'Keys' })).toContainText('Hollow rectangle');
  await expectAccessible(page);
});

test('the live view draws only what changes, and play goes from it and back, unsaved', async ({ page, game }) => {
  const plan = await openRoom(page);
  const picture = page.locator(PICTURE);
  const frames = async () => Number(await picture.getAttribute('data-frames'));
  await plan.keys('c');
  await plan.drag([
    [4, 2],
    [6, 2],
  ]);
  await plan.turnCamera();
  await expect(page.locator('.live-view')).toContainText('4, 2 · south');
  const [before, drawn] = [await picture.screenshot(), await frames()];
  await plan.choose('Crate');
  await plan.drag([[4, 3]]);
  await expect.poll(frames).toBeGreaterThan(drawn);
  expect((await picture.screenshot()).equals(before)).toBe(false);
  const settled = await frames();
  await plan.pointAt([6, 1]);
  await tab(page, 'Solver').click();
  await game.drawn();
  expect(await frames()).toBe(settled);

  const text = await savedText(page);
  await page.setViewportSize({ width: 480, height: 270 });
  await plan.keys('F2');
  await game.ready();
  expect(await game.play('e')).toMatchObject({ player: [5, 2], facing: 'south' });
  await plan.keys('F2');
  await page.setViewportSize(ROOMY);
  expect(await savedText(page)).toBe(text);
  await button(page, 'Title screen').click();
  await expect(button(page, 'New game')).toBeVisible();
  await expect(button(page, 'Continue')).toHaveCount(0);
});

test('a pack adds to the palette, and its terrain is given a letter', async ({ page }) => {
  const plan = await openRoom(page);
  const terrains = page.getByRole('radio').and(page.locator('[title*="pack’s terrain"]'));
  await expect(terrains).toHaveCount(0);
  await page.getByRole('group', { name: 'Packs' }).getByRole('button').first().click();
  await terrains.first().click();
  await plan.drag([[3, 2]]);
  expect(await savedText(page)).toMatch(
    /packs: \[(.+)\]\n[\s\S]*\n {2}#\.\.(\w)\.{4}#\n[\s\S]*\n {2}\2: \{ terrain: \1\//,
  );
  await tab(page, 'Problems').click();
  await expect(page.getByText('No problems')).toBeVisible();
});

test('a door and a lever are pressed onto walls and wired, a selection is mirrored, and back leaves', async ({
  page,
}) => {
  onlyIfLong();
  const press = await plugInGamepad(page);
  const plan = await openRoom(page, ROOM.replaceAll('#.......#', '#...#...#'));
  await plan.choose('Door');
  await plan.drag([[4, 2]]);
  await plan.choose('Lever');
  await plan.drag([[2, 0]]);
  await expect(page.getByText('Now choose the door')).toBeVisible();
  await plan.drag([[4, 2]]);
  await plan.drag([[7, 4]], 'right');
  await plan.keys('ControlOrMeta+a y');
  const text = await savedText(page);
  expect(rowsOf(text).slice(1, 5)).toEqual(['#......@#', '#.......#', '#...#...#', '#.......#']);
  expect(text).toMatch(/kind: lever, at: \[6, 1\], side: north, opens: door/);

  const asking = page.getByText('Press it again to leave the editor');
  await page.getByRole('application').focus();
  await plan.keys('Escape Escape ArrowRight Escape');
  await expect(asking).toBeVisible();
  await plan.keys('Escape');
  await button(page, 'Level editor').click();
  await button(page, 'Drafts').click();
  await press(EAST);
  await expect(page.getByRole('dialog')).toHaveCount(0);
  expect(await savedText(page)).toBe(text);
  await press(EAST, EAST);
  await expect(button(page, 'New game')).toBeVisible();
});
