import { readdirSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { CREATURES } from '../../../../core/content/creatures';
import { glowSeenFrom } from '../testing/glow-seen';
import { boundsAt, boundsOver, posesOf, readModel } from '../testing/read-model';

const SCULPTED = readdirSync(new URL('.', import.meta.url)).filter((name) => !name.includes('.'));
const HUNTERS = ['chaser', 'hulk', 'colossus', 'warden'];
/** Strung along behind a creature, with few clips of their own. */
const LINKS = ['coil', 'wisp'];
/** Where a creature is meant to pass the usual bounds, in shares of its size; `blow` is in cells past its edge. */
const USUAL = { deepest: -0.02, lowest: 0.6, tallest: 0.97, side: 0.48, front: 0.48, blow: [0, 0.4] };
const UNUSUAL = {
  seep: { front: 0.22, blow: [0.1, 0.3] },
  slayer: { front: 1, blow: [0.2, 0.6] },
  citizen: { blow: [-0.5, 0] },
  ivy: { side: 0.52, front: 0.52 },
  shoot: { lowest: 0.4, side: 0.52, front: 0.52, blow: [0, 0.2] },
  kraken: { deepest: -0.1 },
  tentacle: { deepest: -0.1, tallest: 1.12 },
};
/** They have no front to show. */
const FACELESS = ['brain', 'hive', 'shoot'];
const sizeOf = (name) => CREATURES.find((kind) => kind.name === name)?.size ?? 1;

test('every kind of creature is sculpted', () => {
  expect(SCULPTED).toEqual(expect.arrayContaining(CREATURES.map(({ name }) => name)));
});

describe.each(SCULPTED.filter((name) => !LINKS.includes(name)))('the creature %s', (name) => {
  const [model, size] = [readModel(name), sizeOf(name)];
  const [rest] = posesOf(model, 'idle');
  const { deepest, lowest, tallest, side, front, blow } = { ...USUAL, ...UNUSUAL[name] };
  const expectWithin = ({ low, high }, slack) => {
    expect(Math.max(-low[0], high[0], -low[2])).toBeLessThanOrEqual((side + slack) * size);
    expect(high[2]).toBeLessThanOrEqual((front + slack) * size);
  };

  test('stays above the floor and within its cells, and is tall enough to meet the eye', () => {
    const bounds = boundsOver(model, 'idle');
    expect(bounds.low[1]).toBeGreaterThan(deepest);
    expectWithin(bounds, 0);
    expect(bounds.high[1]).toBeGreaterThan(lowest * size);
    expect(bounds.high[1]).toBeLessThanOrEqual(tallest * size);
  });

  test('sleeps lower than it stands, within its cells, in a closed loop', () => {
    const [bounds, poses] = [boundsOver(model, 'sleep'), posesOf(model, 'sleep')];
    expect(bounds.high[1]).toBeLessThan(0.95 * boundsAt(model, 'idle', 0).high[1]);
    expectWithin(bounds, 0.02);
    expect(poses.at(-1)).toEqual(poses[0]);
  });

  const clips = [
    'step',
    'strike',
    'bonk',
    'hurt',
    ...(HUNTERS.includes(name) ? ['smash'] : []),
    ...(name === 'gazer' ? ['beam'] : []),
  ];
  test.each(clips)('leaves rest and returns to it in %s', (clip) => {
    const poses = posesOf(model, clip);
    expect(poses[0]).toEqual(rest);
    expect(poses[poses.length >> 1]).not.toEqual(rest);
    expect(poses.at(-1)).toEqual(rest);
  });

  test('strikes as far as it should: usually into the next cell, but short of the eye at its centre', () => {
    expect(boundsAt(model, 'strike', 7).high[2]).toBeGreaterThan(size / 2 + blow[0]);
    expect(boundsOver(model, 'strike').high[2]).toBeLessThan(size / 2 + blow[1]);
  });

  test('ends its death fallen', () => {
    expect(boundsAt(model, 'death', -1).high[1]).toBeLessThan(0.6 * size);
  });

  test.skipIf(FACELESS.includes(name))('glows mostly in front, which shows its facing', () => {
    expect(glowSeenFrom(model, 1)).toBeGreaterThan(2 * glowSeenFrom(model, -1));
  });
});

test.each(HUNTERS)('the %s stands on the floor and fills the height of its cells', (name) => {
  const { low, high } = boundsOver(readModel(name), 'idle');
  expect(low[1]).toBeCloseTo(0, 2);
  expect(high[1]).toBeGreaterThan(0.85 * sizeOf(name));
});
