import { expect, test } from './support/fixtures';
import { CORRIDOR, HALL } from './support/rooms';

const AMBUSH = `
name: Ambush
facing: east
map: |
  @........
things:
  - { kind: chaser, id: a, at: [8, 0] }
`;

test('W, then E 50 ms later, then W all happen in order; five fast turns are five', async ({ game, page }) => {
  await page.clock.install();
  await game.openText(HALL);
  await game.freeze();
  await game.tap('KeyW');
  expect((await game.read()).idle).toBe(false);
  await game.tick(50);
  await game.tap('KeyE', 'KeyW');
  expect(await game.tick(400)).toMatchObject({ player: [4, 2], facing: 'east', turn: 2, idle: true });

  await game.tap('KeyE', 'KeyE', 'KeyE', 'KeyE', 'KeyE');
  expect(await game.tick(400)).toMatchObject({ facing: 'south', yaw: expect.closeTo(180, 2), turn: 2, idle: true });
});

test('W held for 2 s walks evenly, ignores key repeat, and ends with the step under way', async ({ game, page }) => {
  await page.clock.install();
  await game.openText(CORRIDOR);
  await game.freeze();
  await page.keyboard.down('KeyW');
  for (let time = 50; time <= 2000; time += 50) {
    if (time > 1500) await page.keyboard.down('KeyW');
    // A nudge, so that no frame falls exactly on a step.
    const { turn } = await game.tick(time === 50 ? 55 : 50);
    expect(turn, `after ${time} ms`).toBe(1 + Math.floor(time / 180));
  }
  await page.keyboard.up('KeyW');
  expect(await game.tick(400)).toMatchObject({ player: [12, 0], idle: true });
});

test('W held toward a creature stops before it costs a heart; a fresh press goes on', async ({ game, page }) => {
  await game.openText(AMBUSH);
  await page.keyboard.down('KeyW');
  expect(await game.idle()).toMatchObject({ player: [3, 0], hearts: 3, creatures: { a: { at: [5, 0] } } });
  await page.keyboard.up('KeyW');
  await game.tap('KeyW');
  expect(await game.idle()).toMatchObject({ player: [4, 0], hearts: 2 });
});

test('W held toward spikes stops short of them', async ({ game, page }) => {
  await game.openText('facing: east\nmap: "@..^."');
  await page.keyboard.down('KeyW');
  expect(await game.idle()).toMatchObject({ player: [2, 0], hearts: 3 });
  await page.keyboard.up('KeyW');
  await game.tap('KeyW');
  expect(await game.idle()).toMatchObject({ player: [3, 0], hearts: 2 });
});

test('keys go by position, arrows work too, and a wall costs no turn', async ({ game }) => {
  await game.openText(HALL);
  await game.tapPrinted('KeyW', 'z');
  await game.tapPrinted('KeyZ', 'w');
  expect(await game.read()).toMatchObject({ player: [3, 2], turn: 1 });
  await game.tap('ArrowRight', 'ArrowDown', 'ArrowLeft', 'ArrowUp', 'ArrowUp');
  expect(await game.idle()).toMatchObject({ player: [2, 0], facing: 'north', turn: 4 });
  await game.tap('KeyW');
  expect(await game.idle()).toMatchObject({ player: [2, 0], turn: 4 });
});

test('with Ctrl, Alt or Meta, or with the menu open, a key is left to the browser', async ({ game, page }) => {
  await game.openText(HALL);
  await page.evaluate(() => {
    window.taken = [];
    window.addEventListener('keydown', (event) => event.code === 'KeyA' && window.taken.push(event.defaultPrevented));
  });
  for (const modifier of ['Control', 'Alt', 'Meta']) await page.keyboard.press(`${modifier}+KeyA`);
  await game.tap('Escape');
  await expect(page.getByRole('dialog')).toBeVisible();
  await game.tap('KeyA', 'Escape');
  await expect(page.getByRole('dialog')).toBeHidden();
  expect((await game.drawn()).turn).toBe(0);
  await game.tap('KeyA');
  expect((await game.read()).turn).toBe(1);
  expect(await page.evaluate(() => window.taken)).toEqual([false, false, false, false, true]);
});
