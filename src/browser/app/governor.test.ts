import { expect, test } from 'vitest';
import { Governor, LADDER } from './governor';

/** Runs a machine on which a frame of each rung takes so long, and returns each rung that it moves to. */
function rungsOn(msByRung, seconds, governor = new Governor(0), start = 0) {
  const rungs = [LADDER.indexOf(governor.quality)];
  for (let now = start * 1000; now < (start + seconds) * 1000; now += msByRung[rungs.at(-1)]) {
    governor.count(now);
    const rung = LADDER.indexOf(governor.quality);
    if (rung !== rungs.at(-1)) rungs.push(rung);
  }
  return rungs;
}

test('a quick machine stays at the top, and climbs to it', () => {
  expect(rungsOn([16.7], 60)).toEqual([0]);
  expect(rungsOn([7, 7], 60, new Governor(1))).toEqual([1, 0]);
});

test('a slow machine goes down until it keeps up, and stays between the thresholds', () => {
  expect(rungsOn([80, 40, 22, 10, 5], 600)).toEqual([0, 1, 2]);
  expect(rungsOn([400, 300, 200, 100, 60], 600)).toEqual([0, 1, 2, 3, 4]);
});

test('a rung that proved too dear is tried ever more seldom', () => {
  expect(rungsOn([33, 16.7], 15)).toEqual([0, 1]);
  expect(rungsOn([33, 16.7], 400)).toEqual([0, 1, 0, 1, 0, 1]);
});

test('quality comes back when the load has passed', () => {
  const governor = new Governor(0);
  rungsOn([60, 40, 22], 10, governor);
  expect(rungsOn([10, 10, 10], 60, governor, 10)).toEqual([2, 1, 0]);
});

test('a screen held to 30 Hz gets its picture back, as drawing less did not help', () => {
  expect(rungsOn([33, 33, 33, 33, 33], 600)).toEqual([0, 1, 2, 3, 4, 0]);
});

test('stalls and pauses change nothing', () => {
  const governor = new Governor(0);
  for (let frame = 0, now = 0; frame < 1000; frame++) {
    now += frame % 20 === 0 ? 5000 : 16.7;
    governor.count(now);
    expect(governor.quality).toBe(LADDER[0]);
  }
});
