import { describe, expect, test } from 'vitest';
import { BAR_SECONDS, MUSIC_PARTS, musicSound } from '../../core/content/music';
import { Composer } from './composer';
import { takesOf } from './library';
import { seeded } from './testing/seeded';

const SECONDS = 20 * 60;
const SEEDS = Array.from({ length: 20 }, (_, seed) => seed);

function compose(theme, heat, seed) {
  const composer = new Composer(theme, seeded(seed));
  return Array.from({ length: Math.ceil(SECONDS / BAR_SECONDS[theme]) }, () => composer.nextBar(heat));
}

/** The most items in a row that come twice. */
function longestRepeat(items) {
  for (let length = 1; ; length++) {
    const runs = items.slice(length - 1).map((_, start) => items.slice(start, start + length).join());
    if (new Set(runs).size === runs.length) return length - 1;
  }
}

const nameOf = ({ part, take }) => `${part} ${take}`;
/** Rests are left out, so that a run which comes back with other pauses still counts. */
const repeatedBars = (bars) => longestRepeat(bars.filter((bar) => bar.length > 0).map((bar) => bar.map(nameOf).join()));
const repeatedMelody = (bars) =>
  longestRepeat(
    bars
      .flat()
      .map(nameOf)
      .filter((name) => /call|answer/.test(name)),
  );

/** The share of the time in which no phrase is playing. */
function silence(theme, bars) {
  let [silent, until] = [0, 0];
  bars.forEach((phrases, bar) => {
    const start = bar * BAR_SECONDS[theme];
    const ends = phrases.map(
      ({ part, take, rate }) => start + takesOf(musicSound(part, theme))[take].length / rate / 1000,
    );
    silent += Math.max(0, start - until);
    until = Math.max(until, start, ...ends);
  });
  return silent / SECONDS;
}

test('the measure of repeats finds a loop', () => {
  expect(longestRepeat([...'abcdxabcy'])).toBe(3);
  expect(longestRepeat([...'abc'.repeat(10)])).toBe(27);
});

describe.each(Object.keys(BAR_SECONDS))('twenty minutes in the %s', (theme) => {
  test.each([
    { heat: 'calm', least: 0.4, most: 0.65 },
    { heat: 'hunted', least: 0.04, most: 0.15 },
    { heat: 'cornered', least: 0.04, most: 0.15 },
  ])('$heat: no long run comes twice, and the music rests', ({ heat, least, most }) => {
    const pieces = SEEDS.map((seed) => compose(theme, heat, seed));
    for (const bars of pieces) {
      expect(repeatedBars(bars)).toBeLessThanOrEqual(5);
      expect(repeatedMelody(bars)).toBeLessThanOrEqual(5);
      expect(silence(theme, bars)).toSatisfy((share) => share > least && share < most);
    }
  });

  test('every baked phrase is played', () => {
    const played = ['calm', 'cornered'].flatMap((heat) => compose(theme, heat, 0).flat().map(nameOf));
    const baked = MUSIC_PARTS.flatMap((part) =>
      takesOf(musicSound(part, theme)).map((_, take) => nameOf({ part, take })),
    );
    expect(new Set(played)).toEqual(new Set(baked));
  });
});

test('the next bar answers a change of heat, whenever it comes', () => {
  const composer = new Composer('crypt', seeded(1));
  const partsAt = (heat) => composer.nextBar(heat).map(({ part }) => part);
  for (let bars = 1; bars < 40; bars++) {
    const calm = Array.from({ length: bars }, () => partsAt('calm')).flat();
    expect(calm.filter((part) => !['pad', 'call', 'answer'].includes(part))).toEqual([]);
    expect(partsAt('hunted')).toEqual(['pulse', 'bass']);
    expect(partsAt('cornered')).toEqual(['pulse', 'bass', 'alarm']);
  }
});

test('a seed gives the same music each time, and another seed other music', () => {
  expect(compose('ruin', 'hunted', 1)).toEqual(compose('ruin', 'hunted', 1));
  expect(compose('ruin', 'hunted', 1)).not.toEqual(compose('ruin', 'hunted', 2));
});
