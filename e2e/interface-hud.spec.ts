import sharp from 'sharp';
import { expect, test } from './support/fixtures';
import { change } from './support/pixels';
import { CORRIDOR } from './support/rooms';

const BEND = `
name: Bend
facing: north
mapped: false
map: |
  @####
  .####
  .....
`;

const LEVER_AND_BEND = `${BEND}things:
  - { kind: lever, at: [0, 0], side: north, opens: [behind] }
  - { kind: door, id: behind, at: [0, 1], side: south }
`;

const region = (page, name) => page.getByRole('region', { name });

async function centreOf(locator) {
  const { x, y, width, height } = await locator.boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

test("a lever's door behind the player is marked on the compass and the map", async ({ game, page }) => {
  await game.openText(LEVER_AND_BEND);
  await expect(page.getByText('Pull the lever')).toBeVisible();
  await game.play('un');
  const [compass, map] = [region(page, 'Compass'), region(page, 'Map')];
  const onCompass = compass.getByRole('img', { name: 'A door opened to the south' });
  const onMap = map.getByRole('img', { name: 'A door opened here' });
  expect((await centreOf(onCompass)).y).toBeGreaterThan((await centreOf(compass)).y + 10);
  expect((await centreOf(onMap)).y).toBeGreaterThan((await centreOf(map)).y + 10);

  await game.tap('KeyE');
  await game.idle();
  expect((await centreOf(onCompass)).x).toBeGreaterThan((await centreOf(compass)).x + 10);
});

test('turning on the spot reveals nothing on the map; walking there and back does', async ({ game, page }) => {
  await game.openText(BEND);
  const drawing = () =>
    region(page, 'Map')
      .locator('canvas')
      .evaluate((canvas) => canvas.toDataURL());
  await game.idle();
  await game.drawn();
  const before = await drawing();
  for (let quarter = 0; quarter < 4; quarter++) {
    await game.tap('KeyE');
    await game.idle();
    expect(await drawing()).toBe(before);
  }
  await game.play('s s n n');
  expect(await drawing()).not.toBe(before);
});

test('with reduced motion the camera never bobs or rolls, until the player asks for it', async ({ game, page }) => {
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await page.clock.install();
  // Each step lands on spikes, which shake the camera as well.
  await game.openText('hearts: 5\nfacing: east\nmap: "@^^^."');
  await game.freeze();
  const posesInAStep = async () => {
    const poses = new Set();
    await game.tap('KeyW');
    for (let frame = 0; frame < 5; frame++) {
      await game.tick(60);
      poses.add(await page.evaluate(() => `${window.lockstep.cameraHeight} ${window.lockstep.cameraRoll}`));
    }
    return poses.size;
  };
  expect(await posesInAStep()).toBe(1);

  await game.tap('Escape');
  const slider = page.getByRole('slider', { name: 'Head bob and shake' });
  await expect(slider).toHaveValue('0');
  await slider.press('End');
  await game.tap('Escape');
  expect(await posesInAStep()).toBeGreaterThan(1);

  await page.emulateMedia({ reducedMotion: 'no-preference' });
  await game.tap('Escape');
  await slider.press('Home');
  await game.tap('Escape');
  expect(await posesInAStep()).toBe(1);
});

test('after a lost context the scene comes back, with the game intact', async ({ game, page }) => {
  await game.openText(CORRIDOR);
  const { hash } = await game.play('e e');
  const middle = async () => sharp(await page.screenshot({ clip: { x: 180, y: 90, width: 120, height: 120 } }));
  const thumbnail = async () => (await middle()).resize(12).greyscale().raw().toBuffer();
  const before = await thumbnail();
  const changed = async () => change(before, await thumbnail());

  await page.evaluate(() => {
    window.loser = document.getElementById('view').getContext('webgl2').getExtension('WEBGL_lose_context');
    window.loser.loseContext();
  });
  await expect.poll(changed).toBeGreaterThan(0.5);
  await page.evaluate(() => window.loser.restoreContext());
  // Torches flicker, so the picture is never quite the same twice.
  await expect.poll(changed).toBeLessThan(0.2);
  expect(await game.idle()).toMatchObject({ hash });
  expect(await game.play('e')).toMatchObject({ player: [3, 0] });
});
