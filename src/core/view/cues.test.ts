import { expect, test } from 'vitest';
import { passage, watch } from './testing/viewer';
import { BLOW_MS } from './timing';

test('a kill is a swing, and then a death where the creature stood', () => {
  const { cues } = passage([{ kind: 'roach', at: [0, 5] }])
    .play('an')
    .pass(600);
  expect(cues).toMatchObject([{ kind: 'swing' }, { kind: 'death', subject: 'roach', x: 0.5, y: 5.5 }]);
  expect(cues[1].after - cues[0].after).toBe(BLOW_MS.sword);
});

test('a defeat that is undone at once is never announced', () => {
  const beaten = () =>
    passage([{ kind: 'roach', at: [0, 5] }], { hearts: 1 })
      .play('.')
      .pass(20);
  expect(beaten().pass(600).kinds()).toContain('lost');
  expect(beaten().undo().pass(600).kinds()).not.toContain('lost');
});

test('a blocked step is a bump, and another refusal gives its reason', () => {
  const { cues } = passage().play('s').pass(300).play('p').pass(300);
  expect(cues).toMatchObject([
    { kind: 'bump', direction: 2 },
    { kind: 'refusal', subject: 'empty' },
  ]);
});

test('a beam says where it ends', () => {
  const { cues } = passage([{ kind: 'gazer', at: [0, 2] }])
    .play('.')
    .pass(600);
  expect(cues).toContainEqual(expect.objectContaining({ kind: 'beam', y: 2.5, to: { x: 0.5, y: 6.5 } }));
});

test('a part speaks with the voice of its whole', () => {
  const { cues } = watch({ map: '....@', things: [{ kind: 'ivy', at: [0, 0], every: 1 }] })
    .play('.')
    .pass(300);
  expect(cues).toContainEqual(expect.objectContaining({ kind: 'spawn', subject: 'ivy', x: 1.5 }));
});
