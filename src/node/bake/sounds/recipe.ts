import type { Kilobits } from './mp3';
import { filtered } from './synth/filters';
import { levelled } from './synth/loudness';
import { ROOMS, reverberate } from './synth/reverb';
import { fromDecibels, mix, peakOf, randomFor, type Signal, type Source, samplesIn } from './synth/signal';

/** When it starts in seconds, its peak in decibels, what it is, and its side from -1 (left) to 1. */
export type Layer = readonly [at: number, level: number, source: Source, side?: number];

export interface Recipe {
  /** Of its loudest moment, heard from beside it: see `loudnessOf`. */
  readonly loudness: number;
  readonly room: keyof typeof ROOMS;
  /** The same for every take, or different for each. */
  readonly layers: readonly Layer[] | ((take: number) => readonly Layer[]);
  /** How many different takes to make; 1 by default. */
  readonly takes?: number;
  /** Only for sounds that are never placed in space. */
  readonly stereo?: boolean;
  /** The period in seconds. Whatever rings on past it is heard at the start. */
  readonly loop?: number;
  readonly kilobits?: Kilobits;
}

export type Recipes = Readonly<Record<string, Recipe>>;

/** A tail this far below the peak is lost under the room tone. */
const INAUDIBLE = fromDecibels(-44);
const FADE = samplesIn(0.12);

/** The channels of one take. */
export function render(name: string, recipe: Recipe, take: number): Signal[] {
  const { layers, room, stereo, loop, loudness } = recipe;
  const played = (typeof layers === 'function' ? layers(take) : layers).map(([at, level, source, side = 0], layer) => ({
    signal: source(randomFor(`${name} ${take} ${layer}`)),
    at,
    gain: fromDecibels(level),
    side,
  }));
  const channels = (stereo ? [-1, 1] : [0]).map((ear) => {
    const dry = mix(played.map((part) => ({ ...part, gain: part.gain * Math.sqrt(1 + ear * part.side) })));
    return filtered(reverberate(dry, ROOMS[room], ear), 'high', 32);
  });
  return levelled(loop ? channels.map((channel) => wrapped(channel, samplesIn(loop))) : trimmed(channels), loudness);
}

function wrapped(signal: Signal, period: number): Signal {
  const cycle = new Float32Array(period);
  for (let index = 0; index < signal.length; index++) cycle[index % period] += signal[index];
  return cycle;
}

function trimmed(channels: readonly Signal[]): Signal[] {
  const floor = peakOf(channels[0]) * INAUDIBLE;
  const length = channels[0].findLastIndex((sample) => Math.abs(sample) > floor);
  const fade = Math.min(FADE, length / 2);
  return channels.map((channel) =>
    channel.subarray(0, length).map((sample, index) => sample * Math.min(1, (length - index) / fade)),
  );
}
