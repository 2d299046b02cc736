import { readFileSync } from 'node:fs';
import type { Page } from '@playwright/test';
import { parseCommands } from '../../src/core/formats/commands';
import { directionOf } from '../../src/core/sim/direction';
import { Hand } from './hand';
import { CLICK, keystrokesFor } from './keystrokes';

const HOUR_MS = 3_600_000;
const SERVED_LEVEL = 'level-under-test.yaml';

/** The game as a player has it: it is worked by real keys and the mouse, and read through `window.lockstep`. */
export class GamePage {
  readonly hand: Hand;

  constructor(readonly page: Page) {
    this.hand = new Hand(page);
  }

  /** Opens a built-in level by name, or whatever else `?level=` takes. */
  async open(level: string) {
    await this.page.goto(`./?level=${encodeURIComponent(level)}`);
    await this.ready();
  }

  async openText(yaml: string) {
    await this.open(await this.serve(yaml));
  }

  async openFile(path: string) {
    await this.openText(readFileSync(path, 'utf8'));
  }

  /** Serves a level's text beside the page, and returns what to give `?level=`. */
  async serve(yaml: string) {
    await this.page.route(
      ({ pathname }) => pathname.endsWith(`/${SERVED_LEVEL}`),
      (route) => route.fulfill({ body: yaml, contentType: 'text/yaml' }),
    );
    return SERVED_LEVEL;
  }

  /** Returns to the start of the level: by R, or by a reload once an end screen has the keys. */
  async restart() {
    if ((await this.read()).status === 'playing') return this.tap('KeyR');
    await this.page.reload();
    await this.ready();
  }

  async ready() {
    await this.page.waitForFunction(() => window.lockstep?.ready);
  }

  /** Waits until the level in play has a hash, which tells it from the one before. */
  async readyOn(hash: string) {
    await this.page.waitForFunction((wanted) => window.lockstep?.ready && window.lockstep.hash === wanted, hash);
  }

  /** Waits until nothing moves, and returns `window.lockstep`. */
  async idle() {
    await this.page.waitForFunction(() => window.lockstep.idle);
    return this.read();
  }

  read() {
    return this.page.evaluate(() => {
      const { cameraHeight, cameraRoll, ...steady } = window.lockstep;
      return steady;
    });
  }

  /** Waits until a whole frame has been drawn since the call, and returns `window.lockstep`. */
  async drawn() {
    await this.page.evaluate(() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))));
    return this.read();
  }

  /** Keeps up the messages that would fade, however slow the machine. */
  async holdMessages() {
    await this.page.addStyleTag({ content: '.passing, .first-sight { animation-play-state: paused !important }' });
  }

  /** Stops the page's clock, which must have been installed before it opened. Frames then come only from `tick`. */
  async freeze() {
    await this.page.clock.pauseAt(Date.now() + HOUR_MS);
  }

  /** Draws one frame, so many milliseconds on, and returns `window.lockstep`. */
  async tick(ms: number) {
    await this.page.clock.fastForward(ms);
    return this.read();
  }

  /** Taps keys in order. Each release is sent with its press, so that a slow machine cannot make a hold of it. */
  async tap(...codes: string[]) {
    const { keyboard } = this.page;
    for (const code of codes) {
      if (code === CLICK) await this.hand.click();
      else await Promise.all([keyboard.down(code), keyboard.up(code)]);
    }
  }

  /** Playwright's keyboard has only the US layout; the browser's own protocol can send any. */
  async tapPrinted(code: string, key: string) {
    const session = await this.page.context().newCDPSession(this.page);
    const types = ['keyDown', 'keyUp'] as const;
    await Promise.all(types.map((type) => session.send('Input.dispatchKeyEvent', { type, code, key })));
  }

  /** Presses the keys for command text, such as `e e un .`. */
  async type(moves: string) {
    const { facing } = await this.read();
    await this.tap(...keystrokesFor(parseCommands(moves), directionOf(facing)));
  }

  /** Plays command text, and returns `window.lockstep` once idle. */
  async play(moves: string) {
    await this.type(moves);
    return this.idle();
  }
}
