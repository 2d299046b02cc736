import { afterEach, expect, test, vi } from 'vitest';
import { Rig } from '../../core/control/testing/rig';
import { Input } from './input';

const settled = () => new Promise((done) => setImmediate(done));

function setUp({ settings = {}, layout } = {}) {
  const rig = new Rig(settings);
  const refuse = vi.fn(() => Promise.reject(new DOMException('Refused', 'SecurityError')));
  // With no tree to bubble through, the surface stands for the window too.
  const surface = Object.assign(new EventTarget(), { requestPointerLock: refuse });
  vi.stubGlobal('window', surface);
  vi.stubGlobal('document', new EventTarget());
  vi.stubGlobal('navigator', { keyboard: layout && { getLayoutMap: layout } });
  vi.spyOn(performance, 'now').mockImplementation(() => rig.now);
  const listener = { onMenu: vi.fn(), onMenuMove: vi.fn(), onClickNeeded: vi.fn(), onKeyLabels: vi.fn() };
  const input = new Input(surface, listener);
  input.resume(rig.controller);
  const send = (type, details) => surface.dispatchEvent(Object.assign(new Event(type), details));
  return { rig, input, listener, send, refuse };
}

afterEach(() => vi.unstubAllGlobals());

test('the left button, 1 and 2 attack the way that a free look has come to face', () => {
  const { rig, send } = setUp();
  send('mousedown', { button: 2 });
  for (const movementX of [180, 180]) send('mousemove', { buttons: 2, movementX, movementY: 0 });
  send('mousedown', { button: 0 });
  send('keydown', { code: 'Digit1', key: '1' });
  send('keydown', { code: 'Digit2', key: '2' });
  send('keydown', { code: 'Digit3', key: '3' });
  expect(rig.moves).toBe('ae be ce p');
});

test('a look ends if the button came up unseen', () => {
  const { rig, send } = setUp();
  send('mousedown', { button: 2 });
  send('mousemove', { buttons: 2, movementX: 100, movementY: 0 });
  expect(rig.yaw).toBe(15);
  send('mousemove', { buttons: 0, movementX: 100, movementY: 0 });
  expect(rig.run(300).at(-1).yaw).toBe(0);
});

test('a click that was asked for does not swing, until it is plain that no lock will come', async () => {
  const { rig, listener, send } = setUp({ settings: { alwaysFreelook: true } });
  for (let click = 0; click < 3; click++) {
    await settled();
    expect(listener.onClickNeeded).toHaveBeenLastCalledWith(true);
    send('mousedown', { button: 0 });
  }
  await settled();
  expect(listener.onClickNeeded).toHaveBeenLastCalledWith(false);
  expect(rig.moves).toBe('');
  send('mousedown', { button: 0 });
  expect(rig.moves).toBe('an');
});

test('when Esc closes a menu, the lock is not asked for until that key is up', async () => {
  const { rig, input, send, refuse } = setUp({ settings: { alwaysFreelook: true } });
  await settled();
  input.suspend();
  refuse.mockClear();
  send('keydown', { code: 'Escape', key: 'Escape' });
  input.resume(rig.controller);
  expect(refuse).not.toHaveBeenCalled();
  send('keyup', { code: 'Escape', key: 'Escape' });
  expect(refuse).toHaveBeenCalledOnce();
});

test('suspending lets go of a held key, and its repeat does not take it up again', () => {
  const { rig, input, send } = setUp();
  send('keydown', { code: 'KeyW', key: 'w' });
  input.suspend();
  send('keydown', { code: 'KeyD', key: 'd' });
  input.resume(rig.controller);
  send('keydown', { code: 'KeyW', key: 'w', repeat: true });
  rig.run(1000);
  expect(rig.moves).toBe('n');
});

test('the browser’s context menu opens only on text, where it copies and pastes', () => {
  setUp();
  const isRefusedOn = (isText) => {
    const event = new Event('contextmenu', { cancelable: true });
    Object.assign(window, { closest: () => (isText ? window : null) }).dispatchEvent(event);
    return event.defaultPrevented;
  };
  expect([false, true].map(isRefusedOn)).toEqual([true, false]);
});

test('keys can be rebound', () => {
  const { rig, input, send } = setUp();
  input.keys = { ...input.keys, forward: ['KeyI'] };
  for (const code of ['KeyW', 'KeyI']) send('keydown', { code, key: 'Unidentified' });
  expect([rig.moves, input.keyLabel('forward')]).toEqual(['n', 'I']);
});

test("labels follow the browser's layout map", async () => {
  const azerty = new Map(Object.entries({ KeyW: 'z', KeyQ: 'a', Digit1: '&' }));
  const { input, listener } = setUp({ layout: async () => azerty });
  await settled();
  const intents = ['forward', 'turnLeft', 'bomb', 'wait', 'menu'];
  expect(intents.map((intent) => input.keyLabel(intent))).toEqual(['Z', 'A', '1', 'Space', 'Esc']);
  expect(listener.onKeyLabels).toHaveBeenCalled();
});

test('where the layout is not given, a label is learnt from its key', async () => {
  const { input, send } = setUp({ layout: () => Promise.reject(new DOMException('In a frame', 'SecurityError')) });
  await settled();
  expect(input.keyLabel('forward')).toBe('W');
  send('keydown', { code: 'KeyW', key: 'z' });
  send('keydown', { code: 'Space', key: ' ' });
  expect([input.keyLabel('forward'), input.keyLabel('wait')]).toEqual(['Z', 'Space']);
});
