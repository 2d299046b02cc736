import { readdirSync, statSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import TAKES from '../../../../assets/sounds/takes.json';
import { CATALOGUE } from './catalogue';
import { encodeMp3 } from './mp3';
import { render } from './recipe';
import { reelOf } from './reel';
import { filtered } from './synth/filters';
import { loudnessOf } from './synth/loudness';
import { generate, peakOf, RATE } from './synth/signal';

const FOLDER = new URL('../../../../assets/sounds/', import.meta.url);
const files = readdirSync(FOLDER).filter((file) => file.endsWith('.mp3'));
const effects = Object.entries(CATALOGUE).filter(
  ([, { loop }], index) => !loop && (process.env.LOCKSTEP_LONG || index % 3 === 0),
);

test('the baked files are those of the catalogue, and stay small', () => {
  const takeCounts = Object.entries(CATALOGUE).map(([name, { takes = 1 }]) => [name, takes]);
  expect(Object.entries(TAKES).map(([name, takes]) => [name, takes.length])).toEqual(takeCounts);
  expect(files.toSorted()).toEqual(takeCounts.map(([name]) => `${name}.mp3`).sort());
  expect(files.reduce((sum, file) => sum + statSync(new URL(file, FOLDER)).size, 0)).toBeLessThan(4_000_000);
});

test('a full-scale tone of 1 kHz in both ears has a loudness near 0, as in LUFS', () => {
  const tone = generate(1, (progress) => Math.sin(2 * Math.PI * 1000 * progress));
  expect(Math.abs(loudnessOf([tone]))).toBeLessThan(0.7);
});

test.each(effects)('%s is as loud as asked, on small speakers too, and does not clip or click', (name, recipe) => {
  const channels = render(name, recipe, 0);
  // Only a sound squashed hard against the ceiling falls short.
  expect(Math.abs(loudnessOf(channels) - recipe.loudness)).toBeLessThan(1.5);
  expect(loudnessOf(channels.map((channel) => filtered(channel, 'high', 250)))).toBeGreaterThan(recipe.loudness - 9);
  for (const channel of channels) {
    expect(peakOf(channel)).toBeLessThan(0.75);
    expect(peakOf(channel.subarray(-16))).toBeLessThan(0.001);
  }
  const unheard = TAKES[name][0].length - (1000 * channels[0].length) / RATE;
  expect(unheard, 'run `npm run bake:sounds`').toSatisfy((milliseconds) => milliseconds > 30 && milliseconds < 40);
});

test.each(effects.filter(([name]) => /^(voice|sleep|move)-/.test(name)))(
  '%s has the treble by which the ear tells behind from ahead',
  (name, recipe) => {
    const treble = render(name, recipe, 0).map((channel) => filtered(filtered(channel, 'high', 2000), 'high', 2000));
    expect(loudnessOf(treble)).toBeGreaterThan(recipe.loudness - 23);
  },
);

test('baking gives the same bytes each time, and takes differ', async () => {
  const bake = () => encodeMp3(reelOf('bump', CATALOGUE.bump).channels);
  expect((await bake()).equals(await bake())).toBe(true);
  const [[first], [second]] = [0, 1].map((take) => render('bump', CATALOGUE.bump, take));
  expect(first.subarray(0, 2000)).not.toEqual(second.subarray(0, 2000));
});

describe('a loop', () => {
  test('carries its tail round to its start, and joins however late the decoder runs', () => {
    const hum = () => generate(1, (progress) => Math.sin(2 * Math.PI * 61 * progress) * Math.sin(Math.PI * progress));
    const { channels, takes } = reelOf('hum', { loudness: -20, room: 'near', loop: 0.36, layers: [[0, 0, hum]] });
    const [reel] = channels;
    const [start, length] = [takes[0].start, takes[0].length].map((milliseconds) => (milliseconds * RATE) / 1000);
    const around = (index) => reel.subarray(index - 1200, index + 1200);
    expect(around(start + length)).toEqual(around(start));
    const jumps = reel.subarray(1).map((sample, index) => sample - reel[index]);
    expect(peakOf(jumps)).toBeLessThan(peakOf(reel) / 50);
  });

  test('lasts a whole number of MP3 frames', () => {
    const frames = Object.values(CATALOGUE).flatMap(({ loop }) => (loop ? [(loop * RATE) / 1152] : []));
    expect(frames.length).toBeGreaterThan(0);
    for (const count of frames) expect(count).toBeCloseTo(Math.round(count));
  });
});
