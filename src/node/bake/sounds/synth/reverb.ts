import { RATE, type Signal, samplesIn } from './signal';

export interface Room {
  /** Seconds for the echo to fall by 60 dB. */
  readonly decay: number;
  readonly wetness: number;
  /** Scales the distances between its walls. */
  readonly size: number;
}

export const ROOMS = {
  /** At the player's own feet and hands. */
  near: { decay: 0.8, wetness: 0.2, size: 0.8 },
  crawlway: { decay: 0.3, wetness: 0.6, size: 0.3 },
  chamber: { decay: 1.2, wetness: 0.33, size: 1 },
  hall: { decay: 3, wetness: 0.7, size: 1.8 },
} as const satisfies Record<string, Room>;

const WALLS_MS = [21.7, 27.1, 31.9, 37.3, 43.1, 49.9, 57.7, 67.3];
const DIFFUSERS_MS = [2.3, 3.7, 6.1, 9.7];
/** The share of the treble that survives each reflection off stone. */
const TREBLE = 0.68;

/** A feedback delay network. Each ear hears slightly different walls, which is what makes a room wide. */
export function reverberate(dry: Signal, { decay, wetness, size }: Room, ear: number): Signal {
  const padded = new Float32Array(dry.length + samplesIn(decay));
  padded.set(dry);
  const lengthOf = (milliseconds: number) => samplesIn((milliseconds * size * (1 + 0.07 * ear)) / 1000);
  const diffused = DIFFUSERS_MS.map(lengthOf).reduce(diffuse, padded);
  const walls = WALLS_MS.map(lengthOf).map((length) => ({
    line: new Float32Array(length),
    gain: 0.001 ** (length / RATE / decay),
    echo: 0,
  }));
  return padded.map((sample, index) => {
    let [sum, heard] = [0, 0];
    for (const wall of walls) {
      wall.echo += (wall.line[index % wall.line.length] * wall.gain - wall.echo) * TREBLE;
      sum += wall.echo;
      heard = wall.echo - heard;
    }
    for (const { line, echo } of walls) line[index % line.length] = diffused[index] + echo - (2 * sum) / walls.length;
    return sample + (heard * wetness) / 2;
  });
}

/** An all-pass filter: it smears a click, so that its echoes do not flutter. */
function diffuse(signal: Signal, length: number): Signal {
  const line = new Float32Array(length);
  return signal.map((sample, index) => {
    const delayed = line[index % length];
    line[index % length] = sample + 0.62 * delayed;
    return delayed - 0.62 * line[index % length];
  });
}
