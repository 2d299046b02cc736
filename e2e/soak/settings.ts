import { QUALITIES } from '../../src/browser/scene/picture';
import { expect } from '../support/fixtures';
import { radio } from '../support/options';
import { pause } from './menus';
import type { Monkey } from './monkey';
import { command, DEEDS, expectHeadlessHash, play, STEPS } from './playing';

const ACTIONS = { KeyW: 'Step forward', KeyA: 'Step left', KeyE: 'Turn right', KeyF: 'Use', Space: 'Wait' };
const SPARE_KEY = 'KeyO';

/** From play and back to it, makes a change on a page of the options. */
async function inOptions(monkey: Monkey, section, change) {
  await pause(monkey);
  await monkey.choose('Options');
  await monkey.act(() => radio(monkey.page, section).press('Space'));
  await change();
  await monkey.key('Escape');
  await monkey.choose('Resume');
}

/** Gives an action a spare key, or another's in exchange for its own. */
async function playRebound(monkey: Monkey, model, inputs) {
  const usual = monkey.pick(Object.keys(ACTIONS));
  const other = monkey.pick([SPARE_KEY, ...Object.keys(ACTIONS).filter((code) => code !== usual)]);
  const bind = (code) =>
    inOptions(monkey, 'Keys', async () => {
      await monkey.choose(new RegExp(`^${ACTIONS[usual]}, key:`));
      await monkey.arrive('rebinding', '.bindings [aria-pressed=true]');
      await monkey.key(code);
    });
  await bind(other);
  monkey.exchanged = { [usual]: other, [other]: usual };
  await play(monkey, model, inputs / 2);
  monkey.exchanged = {};
  await bind(usual);
  await play(monkey, model, inputs / 2);
}

/** High is too slow in software. In a driven browser without a GPU, auto stays at medium. */
async function playAtQualities(monkey: Monkey, model, inputs) {
  const { page } = monkey;
  const scale = () => page.locator('#view').evaluate((canvas) => canvas.width / canvas.clientWidth);
  const choices = { Medium: QUALITIES.medium, Low: QUALITIES.low, Auto: QUALITIES.medium };
  for (const name of ['Medium', 'Low', 'Auto', 'Low']) {
    await inOptions(monkey, 'Picture', () => monkey.act(() => radio(page, name).press('Space')));
    await play(monkey, model, inputs / 4);
    await expect.poll(scale).toBeCloseTo(choices[name].scale, 1);
    monkey.note(`${name} quality`);
  }
}

/** Stops at an end, whose screen takes the pointer. */
async function playLooking(monkey: Monkey, model, inputs) {
  const { hand } = monkey.game;
  const reset = () => monkey.choose('Reset this page');
  // The hand must know where the mouse is, and its sweeps are measured for the usual sensitivity.
  await monkey.act(() => hand.centre());
  await inOptions(monkey, 'Looking', async () => {
    await reset();
    await monkey.act(() => monkey.page.getByRole('checkbox', { name: 'Always Freelook' }).press('Space'));
  });
  await hand.waitForLock();
  const ends = monkey.reached['end taken back'];
  for (const end = monkey.inputs + inputs; monkey.inputs < end && monkey.reached['end taken back'] === ends; ) {
    if (monkey.oneIn(10)) {
      const [name, degrees] = monkey.pick(Object.entries({ lookLeft: -90, lookRight: 90 }));
      model.inputs[name]();
      await monkey.act(() => hand.sweep(degrees));
      monkey.note('Always Freelook');
    } else await command(monkey, model, monkey.pick([...STEPS, ...DEEDS]));
  }
  await expectHeadlessHash(monkey, model);
  await inOptions(monkey, 'Looking', reset);
}

/** Each changes options that alter what an input means or draws, plays, and puts them back. */
export const SPELLS = [playRebound, playAtQualities, playLooking];
