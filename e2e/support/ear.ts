/** Runs in the page, and listens between the game and Web Audio as `window.ear`. */
export function eavesdrop() {
  const ear = { requested: [], decoded: new Map(), started: [], looped: [], level: () => 0 };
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

  const nameIn = (url) => url.match(/([^/]+)-[\w-]{8}\.mp3$/)?.[1];
  after(XMLHttpRequest, 'open', (request, [, url]) => {
    if (!nameIn(url)) return;
    ear.requested.push(nameIn(url));
    request.addEventListener('load', () => request.response && names.set(request.response, nameIn(url)));
  });
  after(Response, 'arrayBuffer', async ({ url }, _, reading) => {
    if (!nameIn(url)) return;
    ear.requested.push(nameIn(url));
    names.set(await reading, nameIn(url));
  });
  after(BaseAudioContext, 'decodeAudioData', async (_, [bytes], decoding) => {
    ear.decoded.set(await decoding, names.get(bytes));
  });
  after(AudioBufferSourceNode, 'start', (source, [when]) => {
    const sound = { source, when, name: ear.decoded.get(source.buffer), output: outputs.get(source) };
    (source.loop ? ear.looped : ear.started).push(sound);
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

/** The three stray sounds of a theme are the last to load. */
export const untilLoaded = (page) =>
  page.waitForFunction(
    () =>
      window.ear.requested.filter((name) => name.startsWith('stray-')).length === 3 &&
      window.ear.decoded.size === window.ear.requested.length,
  );

export async function openListening(game, level) {
  await game.page.addInitScript(eavesdrop);
  await game.openText(level);
  await untilLoaded(game.page);
}

export const untilAudible = (page) => page.waitForFunction(() => window.ear.level() > 0);
export const started = (page) => page.evaluate(() => window.ear.started.map(({ name, when }) => ({ name, when })));
/** Leaves out what comes when it pleases. */
export const heard = async (page) =>
  (await started(page)).map(({ name }) => name).filter((name) => !/^(music|stray|voice)-/.test(name));

/** Where the first or second door to open was put, around a listener who looks along -z. */
export async function doorHeard(page, count) {
  const door = await page.waitForFunction((index) => {
    const panner = window.ear.started.filter(({ name }) => name === 'door-open-portcullis')[index]?.output;
    // A panner takes up its place when the audio thread next runs.
    if (!panner?.positionY.value) return undefined;
    return { model: panner.panningModel, right: panner.positionX.value, behind: panner.positionZ.value };
  }, count - 1);
  return door.jsonValue();
}
