import { expect } from '../support/fixtures';
import type { Monkey } from './monkey';

/** Software draws by the pixel. */
export const SMALL = { width: 200, height: 140 };

export const STEPS = ['KeyW', 'KeyA', 'KeyS', 'KeyD'];
export const DEEDS = [
  'KeyE',
  'KeyQ',
  'KeyX',
  'KeyF',
  'KeyV',
  'Digit1',
  'Digit2',
  'Digit3',
  'Space',
  'Backspace',
  'KeyY',
];
const MAP_KEYS = ['ArrowUp', 'ArrowDown', 'ArrowLeft', 'ArrowRight', 'Equal', 'Minus', 'Home', 'End', 'KeyG', 'Delete'];
/** Under 45° at any sensitivity, so the facing stays. `controls-soak.spec.ts` has the looks that turn. */
const LOOK_PIXELS = 30;

export async function expectHeadlessHash(monkey: Monkey, model) {
  await monkey.settle();
  expect(await monkey.game.read(), `after ${monkey.inputs} inputs`).toMatchObject(model.expected());
  monkey.note('hash');
}

/** An end is taken back, sometimes before its screen has come. */
export async function goOn(monkey: Monkey, model) {
  const { status } = model.history.state;
  if (status === 'playing') return;
  if (monkey.oneIn(3) || !monkey.reached.end) await monkey.arrive('end', `.outcome.${status}`);
  model.inputs.Backspace();
  await monkey.key('Backspace');
  monkey.note('end taken back');
}

export async function command(monkey: Monkey, model, code) {
  model.inputs[code]();
  await monkey.key(code);
  await goOn(monkey, model);
}

async function look(monkey: Monkey) {
  const { hand } = monkey.game;
  const [right, down] = [0, 1].map(() => monkey.between(-LOOK_PIXELS, LOOK_PIXELS));
  await monkey.act(() => hand.grab());
  await monkey.act(() => hand.move(right, down));
  if (monkey.oneIn(4)) await monkey.blur();
  await monkey.act(() => hand.letGo());
  // A look that is grabbed on its way back would add to this one.
  await monkey.page.waitForFunction(() => !document.pointerLockElement && window.lockstep.yaw % 90 < 1e-3);
  monkey.note('look');
}

export async function play(monkey: Monkey, model, inputs) {
  for (const end = monkey.inputs + inputs; monkey.inputs < end; ) {
    if (monkey.oneIn(150)) await look(monkey);
    else if (monkey.oneIn(200)) await monkey.key('KeyH');
    else if (monkey.oneIn(80)) await command(monkey, model, 'KeyR');
    else if (monkey.oneIn(20)) await monkey.key(`ShiftLeft+${monkey.pick(STEPS)}`);
    else await command(monkey, model, monkey.pick(monkey.oneIn(2) ? STEPS : DEEDS));
  }
  await expectHeadlessHash(monkey, model);
  monkey.note('play');
}

async function writeNote(monkey: Monkey) {
  for (const code of ['Home', 'KeyN']) await monkey.key(code);
  await monkey.arrive('note', '.note-editor');
  for (let left = monkey.between(1, 8); left > 0; left--) await monkey.key(monkey.pick([...STEPS, ...DEEDS]));
  await monkey.key(monkey.pick(['Enter', 'Escape']));
}

export function toggleMap(monkey: Monkey, model) {
  model.isMapOpen = !model.isMapOpen;
  return monkey.key('KeyM');
}

export async function openMap(monkey: Monkey, model) {
  await toggleMap(monkey, model);
  await monkey.arrive('map', '.full-map');
}

export async function readMap(monkey: Monkey, model, inputs) {
  await openMap(monkey, model);
  for (const end = monkey.inputs + inputs; monkey.inputs < end; ) {
    if (monkey.oneIn(40)) await writeNote(monkey);
    else if (monkey.oneIn(15)) await (monkey.oneIn(2) ? monkey.point() : monkey.wheel());
    else if (monkey.oneIn(3)) await command(monkey, model, monkey.pick([...STEPS, 'Space', 'Backspace']));
    else await monkey.key(monkey.pick(MAP_KEYS));
  }
  await toggleMap(monkey, model);
  await expectHeadlessHash(monkey, model);
}
