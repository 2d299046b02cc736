import { expect, test } from 'vitest';
import { Rig } from './testing/rig';

test('W, E and W in quick succession all happen, in order', () => {
  const rig = new Rig();
  rig.tap('forward');
  rig.run(50);
  rig.tap('turnRight', 'forward');
  expect(rig.moves).toBe('n e');
});

test.each([30, 60, 144])('a held key walks at an even pace at %d frames a second, and stops on release', (rate) => {
  const rig = new Rig();
  rig.press('forward');
  rig.run(2050, rate);
  expect(rig.controller.isIdle).toBe(false);
  rig.release('forward');
  rig.run(1000, rate);
  expect(rig.played.map(({ time }) => time)).toEqual(Array.from({ length: 12 }, (_, step) => step * 180));
  expect(rig.controller.isIdle).toBe(true);
});

test.each([0, 90, 180, 400])('a tap is one step when a step takes %d ms', (stepMs) => {
  const rig = new Rig({ stepMs });
  rig.press('forward');
  rig.run(150);
  rig.release('forward');
  expect(rig.moves).toBe('n');
});

test('a stalled frame between press and release does not make two steps of a tap', () => {
  const rig = new Rig();
  rig.press('forward');
  rig.run(1000, 1);
  rig.release('forward');
  expect(rig.moves).toBe('n');
});

test('steps missed in a stall are not made up', () => {
  const rig = new Rig();
  rig.press('forward');
  rig.run(200);
  rig.run(1000, 1);
  rig.run(100);
  expect(rig.played.map(({ time }) => time)).toEqual([0, 180, 1200]);
});

test('a walk stops before an unsafe step, and a fresh press takes it', () => {
  const rig = new Rig();
  rig.isSafe = () => rig.played.length < 3;
  rig.press('forward');
  rig.run(2000);
  expect([rig.moves, rig.controller.isIdle]).toEqual(['n n n', true]);
  rig.release('forward');
  rig.press('forward');
  expect(rig.moves).toBe('n n n n');
});

test('a walk that is barred goes on at an even pace when the player looks another way', () => {
  const rig = new Rig({ alwaysFreelook: true });
  rig.isSafe = ({ direction }) => direction === 1;
  rig.press('forward');
  rig.run(1000);
  rig.look(60);
  expect(rig.controller.isIdle).toBe(false);
  rig.run(400);
  expect(rig.moves).toBe('n e e e');
  expect(rig.played.map(({ time }) => time)).toEqual([0, 1000, 1180, 1360]);
});

test('the newest held key leads, and the older takes over when it is let go', () => {
  const rig = new Rig();
  rig.press('forward');
  rig.run(100);
  rig.press('right');
  rig.run(200);
  rig.release('right');
  rig.run(200);
  expect(rig.moves).toBe('n e e n');
});

test('only steps repeat', () => {
  const rig = new Rig();
  for (const action of ['wait', 'use', 'sword', 'turnRight']) rig.press(action);
  rig.run(2000);
  expect([rig.moves, rig.controller.facing]).toEqual(['. un an', 1]);
});

test('undo with the preview held is redo, which turns the player as they faced', () => {
  const rig = Object.assign(new Rig(), { redo: () => 2 });
  rig.tap('forward');
  rig.press('preview');
  rig.tap('undo');
  expect([rig.moves, rig.controller.facing]).toEqual(['n', 2]);
});

test('undo ends a held walk', () => {
  const rig = new Rig();
  rig.press('forward');
  rig.run(200);
  rig.tap('undo');
  rig.run(1000);
  expect(rig.moves).toBe('n');
});

test('releasing everything ends the walk, the look and the glance', () => {
  const rig = new Rig();
  for (const action of ['forward', 'look', 'glance']) rig.press(action);
  rig.look(20, 20);
  rig.controller.releaseAll(rig.now);
  expect([rig.run(1000).at(-1), rig.moves]).toEqual([{ yaw: 0, pitch: 0 }, 'n']);
});
