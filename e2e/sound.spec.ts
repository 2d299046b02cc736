import { readdirSync, readFileSync } from 'node:fs';
import { BAR_SECONDS } from '../src/core/content/music';
import { THEMES } from '../src/core/content/themes';
import { doorHeard, eavesdrop, heard, openListening, started, untilAudible, untilLoaded } from './support/ear';
import { expect, test } from './support/fixtures';
import { closeOptions, openOptions, reload, slider } from './support/options';
import { HALL } from './support/rooms';
import { onlyIfLong } from './support/suite';

const FOLDER = new URL('../assets/sounds/', import.meta.url);
const SOUNDS = readdirSync(FOLDER).flatMap((file) => file.match(/.+(?=\.mp3$)/) ?? []);

const DUEL = `
name: Duel
facing: east
map: |
  @..
things:
  - { kind: golem, at: [2, 0], health: 2 }
`;

/** The player faces north. The lever ahead works a door to the south, and so does the one to the west. */
const LEVERS = `
name: Levers
map: |
  @
  .
  .
  .
  .
things:
  - { kind: lever, at: [0, 0], side: north, opens: [near] }
  - { kind: lever, at: [0, 0], side: west, opens: [far] }
  - { kind: door, id: near, at: [0, 2], side: south }
  - { kind: door, id: far, at: [0, 3], side: south }
`;

test('ten sounds before the first gesture are never played, and sound works after a minute idle', async ({
  game,
  page,
}) => {
  await page.clock.install();
  await openListening(game, HALL);
  // Keys that a script makes are no gesture, but the game takes them.
  for (let wait = 0; wait < 10; wait++) {
    await page.evaluate(() => {
      for (const type of ['keydown', 'keyup']) dispatchEvent(new KeyboardEvent(type, { code: 'Space' }));
    });
    await page.clock.fastForward(400);
  }
  expect(await game.idle()).toMatchObject({ turn: 10 });

  await game.tap('KeyE');
  await untilAudible(page);
  await game.tap('KeyW');
  await expect.poll(() => heard(page)).toEqual(['footstep-crypt']);

  await page.clock.fastForward('01:00');
  await game.tap('Space');
  await expect.poll(() => heard(page)).toEqual(['footstep-crypt', 'wait']);
  await untilAudible(page);
});

test("a lever's door sounds from where it is: behind, then to the left once the player has turned", async ({
  game,
  page,
}) => {
  await openListening(game, LEVERS);
  await game.tap('KeyE', 'KeyQ');
  await untilAudible(page);
  await game.idle();
  await game.tap('KeyF');
  expect(await doorHeard(page, 1)).toEqual({
    model: 'HRTF',
    right: expect.closeTo(0, 1),
    behind: expect.closeTo(2.5, 1),
  });

  await game.tap('KeyQ');
  await game.idle();
  await game.tap('KeyF');
  expect(await doorHeard(page, 2)).toEqual({
    model: 'HRTF',
    right: expect.closeTo(-3.5, 1),
    behind: expect.closeTo(0, 1),
  });
});

test('a fight is heard blow by blow, and only the kind that is fought is fetched', async ({ game, page }) => {
  await openListening(game, DUEL);
  await game.tap('KeyE', 'KeyQ');
  await untilAudible(page);
  const sounds = [];
  for (const [command, ...expected] of [
    ['.', 'wait', 'move-golem'],
    ['ae', 'swing', 'hurt-golem'],
    ['.', 'wait', 'windup-golem', 'strike-golem'],
    ['ae', 'swing', 'death-golem'],
  ]) {
    await game.play(command);
    sounds.push(...expected);
    await expect.poll(async () => (await heard(page)).sort()).toEqual(sounds.toSorted());
  }
  const fetched = await page.evaluate(() => window.ear.requested);
  expect(fetched.filter((name) => /^(move|take|door)-|^blast/.test(name))).toEqual(['move-golem']);
});

test('a level is playable before any sound has come, and a step that was not ready is never played', async ({
  game,
  page,
}) => {
  let release = () => {};
  const released = new Promise((resolve) => (release = resolve));
  await page.route('**/*.mp3', (route) => released.then(() => route.continue()));
  await page.addInitScript(eavesdrop);
  await game.openText(HALL);
  expect(await game.play('n')).toMatchObject({ turn: 1 });
  expect(await page.evaluate(() => window.ear.decoded.size)).toBe(0);

  release();
  await untilLoaded(page);
  await untilAudible(page);
  await game.tap('Space');
  await expect.poll(() => heard(page)).toEqual(['wait']);
});

for (const theme of Object.keys(THEMES)) {
  test(`the ${theme} fetches and plays its own sounds, and its chase keeps time`, async ({ game, page }) => {
    if (theme !== 'cistern') onlyIfLong();
    await openListening(game, `theme: ${theme}${DUEL.replace('@..', '@...').replace('[2, 0]', '[3, 0]')}`);
    const isThemed = (name) => Object.keys(BAR_SECONDS).some((any) => name.endsWith(`-${any}`));
    const fetched = await page.evaluate(() => window.ear.requested);
    expect(fetched.filter(isThemed).sort()).toEqual(SOUNDS.filter((name) => name.endsWith(`-${theme}`)).sort());

    await game.tap('KeyE', 'KeyQ');
    await untilAudible(page);
    await game.play('e');
    await expect.poll(() => heard(page)).toContain(`footstep-${theme}`);
    expect(await page.evaluate(() => window.ear.looped.map(({ name }) => name))).toEqual([`bed-${theme}`]);
    const alarms = async () => (await started(page)).filter(({ name }) => name === `music-alarm-${theme}`);
    await expect.poll(async () => (await alarms()).length).toBeGreaterThan(1);
    const [first, second] = await alarms();
    const bars = (second.when - first.when) / BAR_SECONDS[theme];
    expect(bars).toBeCloseTo(Math.max(1, Math.round(bars)), 5);
  });
}

test('no file clips once the browser has decoded it', async ({ page }) => {
  const files = SOUNDS.map((name) => [name, readFileSync(new URL(`${name}.mp3`, FOLDER), 'base64')]);
  const peaks = await page.evaluate(async (files) => {
    const context = new OfflineAudioContext(1, 1, 32000);
    const peaks = [];
    for (const [name, text] of files) {
      const buffer = await context.decodeAudioData(Uint8Array.from(atob(text), (byte) => byte.charCodeAt(0)).buffer);
      peaks.push([name, buffer.getChannelData(0).reduce((peak, sample) => Math.max(peak, Math.abs(sample)), 0)]);
    }
    return peaks;
  }, files);
  expect(peaks.filter(([, peak]) => peak < 0.005 || peak > 0.95)).toEqual([]);
});

test('a right click starts the sound, and a hidden tab is silent', async ({ game, page }) => {
  await openListening(game, HALL);
  await game.hand.grab();
  await untilAudible(page);
  await game.hand.letGo();

  // A headless tab cannot be put in the background.
  const setHidden = (hidden) =>
    page.evaluate((value) => {
      Object.defineProperty(document, 'hidden', { value, configurable: true });
      document.dispatchEvent(new Event('visibilitychange'));
    }, hidden);
  await setHidden(true);
  await page.waitForFunction(() => window.ear.level() === 0);
  await setHidden(false);
  await untilAudible(page);
});

test('the game goes on where audio cannot start', async ({ game, page }) => {
  await page.addInitScript(() => {
    window.AudioContext = class {
      constructor() {
        throw new DOMException('No audio device.', 'NotSupportedError');
      }
    };
  });
  await game.openText(HALL);
  expect(await game.play('n e')).toMatchObject({ player: [4, 2], turn: 2 });
});

test('each volume works its own sounds, the first works them all, and they are saved', async ({ game, page }) => {
  const untilLevel = (isHeard) => page.waitForFunction((wanted) => window.ear.level() > 1e-4 === wanted, isHeard);
  const set = (name, key) => slider(page, name).press(key);
  await openListening(game, DUEL);
  await openOptions(game, 'Sound');
  await untilLevel(true);
  for (const name of ['Music', 'Effects', 'Ambience']) await set(name, 'Home');
  await untilLevel(false);
  for (const [key, isHeard] of [
    ['End', true],
    ['Home', false],
  ]) {
    await set('Ambience', key);
    await untilLevel(isHeard);
  }
  await set('Effects', 'End');
  // The menu's own ticks are effects, and may be over before a slow machine could ask, so the page listens meanwhile.
  let isTickHeard = false;
  const tick = untilLevel(true).then(() => (isTickHeard = true));
  await expect.poll(() => game.tap('ArrowUp').then(() => isTickHeard)).toBe(true);
  await tick;
  await set('Effects', 'Home');
  await untilLevel(false);

  await set('Music', 'End');
  await closeOptions(game);
  await untilLevel(true);
  await game.tap('Escape');
  await set('Volume', 'Home');
  await game.tap('Escape');
  await untilLevel(false);
  await reload(game);
  await openOptions(game, 'Sound');
  const values = await page.getByRole('slider').evaluateAll((sliders) => sliders.map(({ value }) => value));
  expect(values).toEqual(['0', '1', '0', '0']);
});
