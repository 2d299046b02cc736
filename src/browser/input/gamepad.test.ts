import { expect, test, vi } from 'vitest';
import { Rig } from '../../core/control/testing/rig';
import { Gamepads } from './gamepad';
import { Switchboard } from './switchboard';

const SOUTH = 0;
const START = 9;
const PAD_DOWN = 13;

function setUp() {
  const rig = new Rig();
  vi.spyOn(performance, 'now').mockImplementation(() => rig.now);
  const menu = [];
  const board = new Switchboard(() => {
    board.controller = undefined;
  });
  board.controller = rig.controller;
  const gamepads = new Gamepads(board, (move) => menu.push(move));
  const hold = ({ buttons = [], axes = [] }, ms = 10) => {
    const pad = { axes, buttons: Array.from({ length: 17 }, (_, index) => ({ pressed: buttons.includes(index) })) };
    for (let held = 0; held < ms; held += 10) {
      gamepads.read([pad], rig.now);
      rig.run(10);
    }
  };
  return { rig, board, menu, gamepads, hold };
}

test('each button plays its command once', () => {
  const { rig, hold } = setUp();
  for (const button of [12, 15, 13, 14, 5, 0, 7, 6, 3, 4, 2, 2, 1]) {
    hold({ buttons: [button] }, 50);
    hold({});
  }
  expect(rig.moves).toBe('n e s w ue ae be ce .');
});

test('a trembling or diagonal tilt of the left stick is one step', () => {
  const { rig, hold } = setUp();
  for (const axes of [
    [0, -0.3],
    [0, -0.65],
    [0, -0.55],
    [0, -0.65],
    [0.72, -0.69],
    [0, 0],
    [0.72, 0.69],
  ])
    hold({ axes });
  expect(rig.moves).toBe('n e');
});

test('the right stick looks, reorients and springs back; at rest it does not drift', () => {
  const { rig, hold } = setUp();
  hold({ axes: [0, 0, 0.1, 0.1] }, 500);
  expect(rig.yaw).toBe(0);
  hold({ axes: [0, 0, 1, 0] }, 250);
  expect(rig.yaw).toBeCloseTo(60);
  hold({ axes: [0, 0, 0, -1] }, 100);
  expect(rig.controller.gaze.pitch).toBeCloseTo(24);
  hold({}, 300);
  expect(rig.yaw).toBeCloseTo(90);
});

test('unplugging a gamepad releases what it held', () => {
  const { rig, gamepads, hold } = setUp();
  hold({ axes: [0, -1, 1, 0] }, 50);
  gamepads.read([], rig.now);
  rig.run(1000);
  expect([rig.moves, rig.yaw]).toEqual(['n', 0]);
});

test('in a menu it moves and repeats, and the button that closes the menu is not played', () => {
  const { rig, board, menu, hold } = setUp();
  hold({ buttons: [START] }, 100);
  hold({ buttons: [PAD_DOWN] }, 600);
  hold({ buttons: [SOUTH] }, 600);
  board.controller = rig.controller;
  hold({ buttons: [SOUTH] }, 100);
  expect(menu).toEqual(['down', 'down', 'down', 'confirm']);
  expect(rig.moves).toBe('');
});
