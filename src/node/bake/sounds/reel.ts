import { type Recipe, render } from './recipe';
import { mix, RATE, type Signal, samplesIn } from './synth/signal';

/** The takes of one sound, end to end. */
export interface Reel {
  readonly channels: Signal[];
  /** Where each take starts and how long it lasts, in milliseconds. */
  readonly takes: { start: number; length: number }[];
}

/** MP3 delays everything by up to 1,105 samples, and browsers differ in how much of that they take back. */
const DELAY = 1105 / RATE;
const GAP = 0.05;
/** A loop is recorded with this much of itself on either side, so that it joins whatever the delay. */
const OVERLAP = 0.2;

const milliseconds = (seconds: number): number => Math.round(seconds * 1000);

export function reelOf(name: string, recipe: Recipe): Reel {
  if (recipe.loop) {
    const cycles = render(name, recipe, 0);
    const length = samplesIn(recipe.loop + 2 * OVERLAP);
    return {
      channels: cycles.map((cycle) => Float32Array.from({ length }, (_, index) => cycle[index % cycle.length])),
      takes: [{ start: milliseconds(OVERLAP), length: milliseconds(recipe.loop) }],
    };
  }
  let end = 0;
  const takes = Array.from({ length: recipe.takes ?? 1 }, (_, take) => {
    const channels = render(name, recipe, take);
    const [at, seconds] = [end, channels[0].length / RATE + DELAY];
    end += seconds + GAP;
    return { channels, at, seconds };
  });
  return {
    channels: takes[0].channels.map((_, ear) =>
      mix(takes.map(({ channels, at }) => ({ signal: channels[ear], at, gain: 1 }))),
    ),
    takes: takes.map(({ at, seconds }) => ({ start: milliseconds(at), length: milliseconds(seconds) })),
  };
}
