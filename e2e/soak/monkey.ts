import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { xoroshiro128plus } from 'pure-rand/generator/xoroshiro128plus';
import type { GamePage } from '../support/game-page';
import { button } from '../support/roles';

/** Keys are sent this many at a time, so that they do not each wait for a frame. */
const BURST = 12;

/** Seeded chance at the real keys and mouse. It counts its inputs, and the places that it has been. */
export class Monkey {
  inputs = 0;
  readonly reached: Record<string, number> = {};
  /** While keys are rebound: the key to press for each usual one. */
  exchanged: Record<string, string> = {};
  readonly page;
  private readonly random;
  private sent = [];

  constructor(
    readonly game: GamePage,
    seed: number,
  ) {
    this.page = game.page;
    this.random = xoroshiro128plus(seed);
  }

  between = (least, most) => uniformInt(this.random, least, most);
  oneIn = (many) => this.between(1, many) === 1;
  pick = (choices) => choices[this.between(0, choices.length - 1)];

  note(place) {
    this.reached[place] = (this.reached[place] ?? 0) + 1;
  }

  /** Notes a place once the page shows it. */
  async arrive(place, selector) {
    await this.settle();
    await this.page.locator(selector).first().waitFor();
    this.note(place);
  }

  /** Such as `KeyW` or `Control+KeyZ`. */
  async key(chord) {
    const { keyboard } = this.page;
    const codes = chord.split('+').map((code) => this.exchanged[code] ?? code);
    this.sent.push(...codes.map((code) => keyboard.down(code)), ...codes.toReversed().map((code) => keyboard.up(code)));
    if (++this.inputs % BURST === 0) await this.settle();
  }

  /** Waits until the page has had every key. */
  settle = () => Promise.all(this.sent.splice(0));

  /** Any other input, in its turn. */
  async act(input) {
    await this.settle();
    this.inputs++;
    await input();
  }

  /** By key, as a small window does not show the whole of a menu. */
  choose = (name) => this.act(() => button(this.page, name).first().press('Enter'));

  /** Moves the mouse somewhere in a box, or the window. */
  point({ x, y, width, height } = { x: 0, y: 0, ...this.page.viewportSize() }) {
    const to = [x + (width * this.between(5, 95)) / 100, y + (height * this.between(5, 95)) / 100];
    return this.act(() => this.game.hand.moveTo(...to));
  }

  wheel = () => this.act(() => this.page.mouse.wheel(0, this.pick([-120, 120])));

  async resize({ width, height }) {
    await this.settle();
    await this.page.setViewportSize({ width: width + this.between(0, 80), height: height + this.between(0, 40) });
    this.note('resize');
  }

  /** A headless page never loses focus of itself. */
  async blur() {
    await this.settle();
    await this.page.evaluate(() => ['blur', 'focus'].map((type) => dispatchEvent(new Event(type))));
    this.note('lost focus');
  }

  /** Takes a canvas's context away for the length of some inputs. */
  async withoutContext(selector, meanwhile) {
    await this.settle();
    const canvas = this.page.locator(selector);
    const tell = (deed, event) =>
      canvas.evaluate(
        (element, [deed, event]) =>
          new Promise((done) => {
            element.loser ??= element.getContext('webgl2').getExtension('WEBGL_lose_context');
            element.addEventListener(event, () => setTimeout(done), { once: true });
            element.loser[deed]();
          }),
        [deed, event],
      );
    await tell('loseContext', 'webglcontextlost');
    await meanwhile();
    await this.settle();
    await tell('restoreContext', 'webglcontextrestored');
    this.note('lost context');
  }
}
