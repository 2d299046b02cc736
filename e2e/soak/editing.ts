import { ROOMY, tab } from '../support/desk';
import { modelOf } from '../support/model';
import { PICTURE } from '../support/plan';
import { pause } from './menus';
import type { Monkey } from './monkey';
import { play, SMALL } from './playing';

const ARROWS = ['ArrowUp', 'ArrowDown', 'ArrowLeft', 'ArrowRight'];
const TOOLS = [...'VBLRUFEIIWCGP'].map((letter) => `Key${letter}`);
/** Brushes are glyphs, or are picked from the level, so that the picture needs no model that it has not had. */
const GLYPHS = ['.', '.', '#', '%', '=', 'O', '~', '^', ','];
const COMMANDS = [
  ...['KeyT', 'KeyA', 'KeyD', 'KeyZ', 'Shift+KeyZ', 'KeyN', 'KeyS', 'KeyM', 'Home', 'Delete', 'KeyY', 'Enter'],
  ...[...'ZZZYCXV'].map((letter) => `Control+Key${letter}`),
  ...[...'12345'].map((digit) => `Digit${digit}`),
];
const TYPING = [...ARROWS, ...GLYPHS, 'Backspace', 'Enter', 'Space', 'KeyA', ':', '[', 'End', 'Control+KeyZ'];

/** From the pause menu of a level that came from a file. */
export async function openEditor(monkey: Monkey) {
  await monkey.choose('Edit a copy');
  await monkey.arrive('editor', '.editor');
  await monkey.resize(ROOMY);
  await monkey.page.locator(`${PICTURE}[data-frames]`).waitFor();
}

export async function leaveEditor(monkey: Monkey) {
  await monkey.act(() => tab(monkey.page, 'Cell').click());
  await monkey.choose('Title screen');
  await monkey.resize(SMALL);
  await monkey.arrive('title', '.menu.title');
}

async function drag(monkey: Monkey) {
  const { mouse } = monkey.page;
  await monkey.settle();
  const sheet = await monkey.page.locator('.sheet[data-window]').boundingBox();
  const button = monkey.pick(['left', 'left', 'left', 'right', 'middle']);
  await monkey.point(sheet);
  await monkey.act(() => mouse.down({ button }));
  await monkey.point(sheet);
  if (monkey.oneIn(10)) await monkey.blur();
  await monkey.act(() => mouse.up({ button }));
  if (monkey.oneIn(4)) await monkey.wheel();
}

async function draw(monkey: Monkey, inputs) {
  for (const end = monkey.inputs + inputs; monkey.inputs < end; ) {
    if (monkey.oneIn(40)) await drag(monkey);
    else await monkey.key(monkey.pick(monkey.pick([ARROWS, ARROWS, ARROWS, ['Space'], TOOLS, GLYPHS, COMMANDS])));
  }
}

export async function showText(monkey: Monkey) {
  await monkey.key('Digit6');
  await monkey.arrive('text pane', '.cm-content');
}

async function write(monkey: Monkey, inputs) {
  await showText(monkey);
  await monkey.act(() => monkey.page.locator('.cm-content').click());
  for (const end = monkey.inputs + inputs; monkey.inputs < end; ) await monkey.key(monkey.pick(TYPING));
}

/** Copies the level in play into the editor, tries it out from there, and then spoils it. */
export async function edit(monkey: Monkey, level, inputs, losesContext) {
  await pause(monkey);
  await openEditor(monkey);
  await monkey.resize(SMALL);
  await monkey.key('F4');
  await monkey.game.ready();
  await play(monkey, modelOf(level), inputs / 5);
  await monkey.key('F4');
  await monkey.arrive('back from a trial', '.editor');
  await monkey.resize(ROOMY);
  if (losesContext) await monkey.withoutContext(PICTURE, () => draw(monkey, 10));
  await draw(monkey, inputs);
  await write(monkey, inputs / 5);
  await leaveEditor(monkey);
}
