import { readdirSync } from 'node:fs';
import { CREATURES } from '../src/core/content/creatures';
import { expect, test } from './support/fixtures';
import { HALL } from './support/rooms';

const KINDS = CREATURES.map(({ name }) => name);
const SOUNDS = readdirSync(new URL('../assets/sounds/', import.meta.url)).flatMap(
  (file) => file.match(/.+(?=\.mp3$)/) ?? [],
);
const soundsWith = (kinds) =>
  SOUNDS.filter((sound) => KINDS.every((kind) => kinds.includes(kind) || !sound.endsWith(`-${kind}`)));

const DUEL = `
name: Duel
facing: east
map: |
  @..
things:
  - { kind: golem, at: [2, 0], health: 2 }
`;

/** One of every kind, each asleep in a home that suits it. */
const MENAGERIE = JSON.stringify({
  name: 'Menagerie',
  map: ['@', ...CREATURES.flatMap(({ habitat }) => Array(3).fill({ water: '~', wall: '%' }[habitat] ?? '.'))]
    .map((glyph) => glyph.padEnd(5, glyph === '@' ? '.' : glyph))
    .join('\n'),
  things: CREATURES.map(({ name, commutes }, row) => ({
    kind: name,
    at: [0, 1 + 3 * row],
    asleep: true,
    ...(commutes && { stations: [[4, 1 + 3 * row]] }),
    ...(name === 'serpent' && { tail: 'ee' }),
  })),
});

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

/** Runs in the page, and listens between the game and Web Audio as `window.ear`. */
function eavesdrop() {
  const ear = { decoded: new Map(), started: [], level: () => 0 };
  window.ear = ear;
  const names = new WeakMap();
  const outputs = new WeakMap();
  function after(owner, method, observe) {
    const original = owner.prototype[method];
    owner.prototype[method] = function (...args) {
      const result = original.apply(this, args);
      observe(this, args, result);
      return result;
    };
  }

  after(XMLHttpRequest, 'open', (request, [, url]) => {
    const name = url.match(/([^/]+)-[\w-]{8}\.mp3$/)?.[1];
    if (name) request.addEventListener('load', () => request.response && names.set(request.response, name));
  });
  after(BaseAudioContext, 'decodeAudioData', async (_, [bytes], decoding) => {
    ear.decoded.set(await decoding, names.get(bytes));
  });
  after(AudioBufferSourceNode, 'start', (source) => {
    if (!source.loop) ear.started.push({ source, name: ear.decoded.get(source.buffer), output: outputs.get(source) });
  });
  // Howler starts a sound over to put a panner in its way.
  after(AudioScheduledSourceNode, 'stop', (stopped) => {
    ear.started = ear.started.filter(({ source }) => source !== stopped);
  });
  after(AudioNode, 'connect', (node, [target]) => {
    outputs.set(node, target);
    if (target !== node.context.destination) return;
    const analyser = node.connect(node.context.createAnalyser());
    ear.level = () => {
      const samples = new Float32Array(analyser.fftSize);
      analyser.getFloatTimeDomainData(samples);
      return Math.max(...samples.map(Math.abs));
    };
  });

  // Whatever Playwright runs in a page counts as a gesture, so the browsers' rule is kept here instead.
  const gesture = new Promise((made) => {
    for (const type of ['keydown', 'mousedown']) addEventListener(type, (event) => event.isTrusted && made(), true);
  });
  let hasGesture = false;
  gesture.then(() => (hasGesture = true));
  window.AudioContext = class extends AudioContext {
    constructor() {
      super();
      this.suspend();
    }
    get state() {
      return hasGesture ? super.state : 'suspended';
    }
    resume() {
      return gesture.then(() => super.resume());
    }
  };
}

async function openListening(game, level, kinds = []) {
  await game.page.addInitScript(eavesdrop);
  await game.openText(level);
  await game.page.waitForFunction((count) => window.ear.decoded.size >= count, soundsWith(kinds).length);
}

const untilAudible = (page) => page.waitForFunction(() => window.ear.level() > 0);
const heard = (page) => page.evaluate(() => window.ear.started.map(({ name }) => name));

/** Where the first or second door to open was put, around a listener who looks along -z. */
async function doorHeard(page, count) {
  const door = await page.waitForFunction((index) => {
    const panner = window.ear.started.filter(({ name }) => name === 'door-open-portcullis')[index]?.output;
    // A panner takes up its place when the audio thread next runs.
    if (!panner?.positionY.value) return undefined;
    return { model: panner.panningModel, right: panner.positionX.value, behind: panner.positionZ.value };
  }, count - 1);
  return door.jsonValue();
}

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
  await expect.poll(() => heard(page)).toEqual(['footstep']);

  await page.clock.fastForward('01:00');
  await game.tap('Space');
  await expect.poll(() => heard(page)).toEqual(['footstep', 'wait']);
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
  await openListening(game, DUEL, ['golem']);
  await game.tap('KeyE', 'KeyQ');
  await untilAudible(page);
  // It speaks when it pleases.
  const blows = async () => (await heard(page)).filter((name) => name !== 'voice-golem');
  const sounds = [];
  for (const [command, ...expected] of [
    ['.', 'wait', 'move-golem'],
    ['ae', 'swing', 'hurt-golem'],
    ['.', 'wait', 'windup-golem', 'strike-golem'],
    ['ae', 'swing', 'death-golem'],
  ]) {
    await game.play(command);
    sounds.push(...expected);
    await expect.poll(async () => (await blows()).sort()).toEqual(sounds.toSorted());
  }
  const fetched = await page.evaluate(() => [...window.ear.decoded.values()]);
  expect(fetched.sort()).toEqual(soundsWith(['golem']).sort());
});

test('no file clips once the browser has decoded it', async ({ game, page }) => {
  await openListening(game, MENAGERIE, KINDS);
  const clipped = await page.evaluate(() =>
    [...window.ear.decoded]
      .filter(([buffer]) => buffer.getChannelData(0).some((sample) => Math.abs(sample) > 0.95))
      .map(([, name]) => name),
  );
  expect(clipped).toEqual([]);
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
