export const median = (values: number[]): number => values.toSorted((a, b) => a - b)[values.length >> 1];

export function timed(work: () => void): number {
  const start = performance.now();
  work();
  return performance.now() - start;
}

/** A ratio of two times from one run, and the goal for it. */
export interface Row {
  name: string;
  ms: number;
  against: string;
  againstMs: number;
  /** The least speed-up, or the greatest share of the other time, that meets the goal. */
  fasterBy?: number;
  atMost?: number;
}

const goalOf = (goal: string, isMet: boolean): string => `(goal ${goal}: ${isMet ? 'met' : 'MISSED'})`;

export function printFigure(name: string, figure: string, rest: string): void {
  console.log(`${name.padEnd(58)}${figure.padStart(8)} ${rest}`);
}

export function printLimit(name: string, value: number, limit: number, unit: string): void {
  printFigure(name, value.toFixed(0), `${unit}  ${goalOf(`${limit} ${unit}`, value < limit)}`);
}

export function printRow({ name, ms, against, againstMs, fasterBy, atMost }: Row): void {
  const ratio = atMost ? `${(ms / againstMs).toFixed(2)}× the time` : `${(againstMs / ms).toFixed(2)}× the speed`;
  const isMet = atMost ? ms / againstMs <= atMost : againstMs / ms >= (fasterBy ?? 0);
  const goal = (atMost ?? fasterBy) ? ` ${goalOf(`${atMost ?? fasterBy}×`, isMet)}` : '';
  printFigure(name, ms.toFixed(2), `ms  ${ratio} of ${against}, ${againstMs.toFixed(2)} ms${goal}`);
}
