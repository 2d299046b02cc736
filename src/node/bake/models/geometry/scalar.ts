/** Angles are in degrees throughout the baker. */
export const sin = (degrees: number): number => Math.sin((degrees * Math.PI) / 180);
export const cos = (degrees: number): number => Math.cos((degrees * Math.PI) / 180);

export const clamp = (value: number, low = 0, high = 1): number => Math.min(high, Math.max(low, value));
export const mix = (a: number, b: number, amount: number): number => a + (b - a) * amount;

/** Eases from 0 at `from` to 1 at `to`, whichever is the greater. */
export function ramp(from: number, to: number, value: number): number {
  const t = clamp((value - from) / (to - from));
  return t * t * (3 - 2 * t);
}

/** Swells from 0 to 1 and back, once as `t` goes from 0 to 1. */
export const pulse = (t: number): number => (1 - cos(360 * t)) / 2;

export const series = <T>(count: number, make: (index: number) => T): T[] =>
  Array.from({ length: count }, (_, index) => make(index));

/** Samples both ends of 0 to 1 and the `steps - 1` points between them. */
export const trace = <T>(steps: number, make: (t: number) => T): T[] => series(steps + 1, (i) => make(i / steps));

/** A smooth function through rows of `[input, ...outputs]` that never overshoots them. */
export function graph(rows: number[][]): (input: number) => number[] {
  const last = rows.length - 1;
  const chord = (row: number, column: number) =>
    (rows[row + 1][column] - rows[row][column]) / (rows[row + 1][0] - rows[row][0]);
  const slope = (row: number, column: number) => {
    const before = chord(Math.max(row - 1, 0), column);
    const after = chord(Math.min(row, last - 1), column);
    return before * after > 0 ? (2 * before * after) / (before + after) : 0;
  };
  return (input) => {
    let row = 0;
    while (row < last - 1 && input > rows[row + 1][0]) row++;
    const span = rows[row + 1][0] - rows[row][0];
    const t = clamp((input - rows[row][0]) / span);
    return series(rows[0].length - 1, (output) => {
      const column = output + 1;
      const bow = t * (1 - t) * span * ((1 - t) * slope(row, column) - t * slope(row + 1, column));
      return mix(rows[row][column], rows[row + 1][column], ramp(0, 1, t)) + bow;
    });
  };
}
