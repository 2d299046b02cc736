import type { Monkey } from './monkey';
import { expectHeadlessHash, goOn } from './playing';

export const PAUSE_PAGES = ['Options', 'Controls', 'Bestiary', 'Share', 'Saved games', 'Replay'];
export const TITLE_PAGES = ['Levels', 'The Descent', 'Options', 'Bestiary', 'Saved games', 'Packs', 'Credits'];
/** The keys that do what these choices of the pause menu do. */
const DEEDS = { Restart: 'KeyR', Redo: 'KeyY', 'Drink a potion': 'Digit3' };

/** `settings.ts` changes these, and puts them back. */
const isLeftAlone = (page) =>
  page.evaluate(() => /Always Freelook|Quality/.test(document.activeElement.closest('.option')?.textContent ?? ''));

/** Moves about a menu and changes its options, but chooses nothing. */
async function wander(monkey: Monkey, inputs) {
  for (const end = monkey.inputs + inputs; monkey.inputs < end; ) {
    if (monkey.oneIn(20)) await monkey.point();
    else if (!monkey.oneIn(5)) await monkey.key(monkey.pick(['ArrowDown', 'ArrowDown', 'ArrowUp', 'KeyZ']));
    else if (!(await monkey.settle().then(() => isLeftAlone(monkey.page))))
      await monkey.key(monkey.pick(['ArrowLeft', 'ArrowRight']));
  }
}

export async function browse(monkey: Monkey, name, inputs) {
  await monkey.choose(name);
  await monkey.arrive(name, name === 'Replay' ? '.menu.replay' : '.page:not(.pause, :has-text("Finding the page"))');
  await wander(monkey, inputs);
  await monkey.key('Escape');
}

export async function pause(monkey: Monkey) {
  await monkey.key('Escape');
  await monkey.arrive('pause', '.menu.pause');
}

export async function useMenu(monkey: Monkey, model, pages, inputs) {
  await pause(monkey);
  await wander(monkey, inputs);
  for (const name of pages) await browse(monkey, name, inputs);
  await monkey.settle();
  const offered = await monkey.page.locator('.pause .choice').allTextContents();
  const choice = monkey.pick(offered.filter((name) => name === 'Resume' || name in DEEDS));
  await monkey.choose(choice);
  model.inputs[DEEDS[choice]]?.();
  await goOn(monkey, model);
  await expectHeadlessHash(monkey, model);
}
