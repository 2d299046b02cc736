import { readdirSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { CREATURES } from '../../../../core/content/creatures';
import { glowSeenFrom } from '../testing/glow-seen';
import { boundsAt, boundsOver, posesOf, reachOf, readModel } from '../testing/read-model';

const SCULPTED = readdirSync(new URL('.', import.meta.url)).filter((name) => !name.includes('.'));
const HUNTERS = ['chaser', 'hulk', 'colossus'];
const sizeOf = (name) => CREATURES.find((kind) => kind.name === name)?.size ?? 1;

test('every kind of creature is sculpted', () => {
  expect(SCULPTED).toEqual(expect.arrayContaining(CREATURES.map(({ name }) => name)));
});

describe.each(SCULPTED)('the creature %s', (name) => {
  const [model, size] = [readModel(name), sizeOf(name)];
  const [rest] = posesOf(model, 'idle');

  test('stays above the floor and within its cells, and is tall enough to meet the eye', () => {
    const bounds = boundsOver(model, 'idle');
    expect(bounds.low[1]).toBeGreaterThan(-0.02);
    expect(reachOf(bounds)).toBeLessThanOrEqual(0.48 * size);
    expect(bounds.high[1]).toBeGreaterThan(0.6 * size);
    expect(bounds.high[1]).toBeLessThanOrEqual(0.97 * size);
  });

  test('sleeps lower than it stands, within its cells, in a closed loop', () => {
    const [bounds, poses] = [boundsOver(model, 'sleep'), posesOf(model, 'sleep')];
    expect(bounds.high[1]).toBeLessThan(0.95 * boundsAt(model, 'idle', 0).high[1]);
    expect(reachOf(bounds)).toBeLessThanOrEqual(0.5 * size);
    expect(poses.at(-1)).toEqual(poses[0]);
  });

  const clips = ['step', 'strike', 'bonk', 'hurt', ...(HUNTERS.includes(name) ? ['smash'] : [])];
  test.each(clips)('leaves rest and returns to it in %s', (clip) => {
    const poses = posesOf(model, clip);
    expect(poses[0]).toEqual(rest);
    expect(poses[poses.length >> 1]).not.toEqual(rest);
    expect(poses.at(-1)).toEqual(rest);
  });

  test('strikes into the next cell, but short of the eye at its centre', () => {
    expect(boundsAt(model, 'strike', 7).high[2]).toBeGreaterThan(size / 2);
    expect(boundsOver(model, 'strike').high[2]).toBeLessThan(size / 2 + 0.4);
  });

  test('ends its death fallen', () => {
    expect(boundsAt(model, 'death', -1).high[1]).toBeLessThan(0.6 * size);
  });

  // A brain has no front to show: it shines all over.
  test.skipIf(name === 'brain')('glows mostly in front, which shows its facing', () => {
    expect(glowSeenFrom(model, 1)).toBeGreaterThan(2 * glowSeenFrom(model, -1));
  });
});

test.each(HUNTERS)('the %s stands on the floor and fills the height of its cells', (name) => {
  const { low, high } = boundsOver(readModel(name), 'idle');
  expect(low[1]).toBeCloseTo(0, 2);
  expect(high[1]).toBeGreaterThan(0.85 * sizeOf(name));
});
