import { describe, expect, test } from 'vitest';
import { framesOf, pointsAt, posesOf, readModel } from '../testing/read-model';

const EYE_HEIGHT = 0.55;
/** Half of a 16:9 view, as slopes from the line of sight. */
const VIEW = { right: 1.34, down: 0.754 };

const seenAt = (model, frame) =>
  pointsAt(model, frame)
    .filter(([, , z]) => z > 0)
    .map(([x, y, z]) => ({ right: x / z, down: -y / z }))
    .filter(({ right, down }) => Math.abs(right) < VIEW.right && Math.abs(down) < VIEW.down);

function hidesNextFloor({ right, down }) {
  const ahead = EYE_HEIGHT / down;
  return ahead > 0.5 && ahead < 1.5 && Math.abs(right * ahead) < 0.5;
}

describe.each([
  ['hand-sword', 'spent'],
  ['hand-crossbow', 'idle'],
  ['hand-bomb', 'idle'],
])('%s', (name, after) => {
  const model = readModel(name);

  test.each([...new Set(['idle', after])])(
    'loops in %s at the right, clear of the centre and the next floor',
    (clip) => {
      const seen = framesOf(model, clip).flatMap((frame) => seenAt(model, frame));
      expect(seen.length).toBeGreaterThan(0);
      expect(seen.filter((spot) => spot.right < 0.25 || hidesNextFloor(spot)).length).toBe(0);
      expect(posesOf(model, clip).at(-1)).toEqual(posesOf(model, clip)[0]);
    },
  );

  test(`attacks from idle, and ends as ${after} begins`, () => {
    const poses = posesOf(model, 'attack');
    expect(poses[0]).toEqual(posesOf(model, 'idle')[0]);
    expect(poses[7]).not.toEqual(poses[0]);
    expect(poses.at(-1)).toEqual(posesOf(model, after)[0]);
  });
});

test('the sword sweeps across to the left of the view', () => {
  const model = readModel('hand-sword');
  const seen = seenAt(model, framesOf(model, 'attack')[10]);
  expect(Math.min(...seen.map(({ right }) => right))).toBeLessThan(-0.8);
});
