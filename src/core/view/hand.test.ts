import { expect, test } from 'vitest';
import { passage } from './testing/viewer';

test('the hand is empty until a weapon is found, and then raises it', () => {
  const viewer = passage([{ kind: 'sword', at: [0, 5] }], { weapons: 'none' });
  expect(viewer.view.held).toBeUndefined();
  expect(viewer.play('n').pass(60).view.held.lowered).toBeGreaterThan(0.5);
  expect(viewer.pass(300).view.held).toMatchObject({ model: 'hand-sword', lowered: 0 });
});

test('a weapon that is used is shown at once, lingers, and gives way to the sword', () => {
  const viewer = passage().play('cn');
  expect(viewer.pass(20).view.held).toMatchObject({ model: 'hand-crossbow', clip: 'attack', lowered: 0 });
  expect(viewer.pass(700).view.held).toMatchObject({ model: 'hand-crossbow', clip: 'idle' });
  expect(viewer.pass(1000).view.held).toMatchObject({ model: 'hand-sword', lowered: 0 });
});

test('the sword hangs spent until it can be swung again', () => {
  const viewer = passage().play('an');
  expect(viewer.pass(500).view.held.clip).toBe('spent');
  expect(viewer.play('.').pass(100).view.held.clip).toBe('idle');
});

test('no bomb is seen in hand after the last is thrown', () => {
  const viewer = passage([{ kind: 'bombs', at: [0, 5], count: 1 }], { weapons: 'none' });
  expect(viewer.play('n').pass(500).view.held.model).toBe('hand-bomb');
  expect(viewer.play('bn').pass(380).view.held).toBeUndefined();
});
