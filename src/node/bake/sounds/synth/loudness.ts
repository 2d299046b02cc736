import { filtered } from './filters';
import { fromDecibels, type Signal, samplesIn } from './signal';

/** Room is left under full scale, because MP3 overshoots. */
const CEILING = fromDecibels(-3);
const WINDOW = samplesIn(0.4);

/** The loudest 400 ms, weighted as the ear weights it: close to momentary LUFS. Mono counts for both ears. */
export function loudnessOf(channels: readonly Signal[]): number {
  const weighted = channels.map((channel) => {
    const audible = filtered(channel, 'high', 38, 0.5);
    const treble = filtered(audible, 'high', 1000, 0.5);
    return audible.map((sample, index) => sample + 0.58 * treble[index]);
  });
  let [energy, most] = [0, 0];
  for (let index = 0; index < weighted[0].length; index++) {
    for (const channel of weighted) energy += channel[index] ** 2 - (index < WINDOW ? 0 : channel[index - WINDOW] ** 2);
    most = Math.max(most, energy);
  }
  return 10 * Math.log10((2 * most) / channels.length / WINDOW) - 0.691;
}

/** Brings a sound to a loudness, rounding off any peak that would pass the ceiling. */
export function levelled(channels: readonly Signal[], loudness: number): Signal[] {
  const gain = fromDecibels(loudness - loudnessOf(channels));
  return channels.map((channel) => channel.map((sample) => CEILING * Math.tanh((sample * gain) / CEILING)));
}
