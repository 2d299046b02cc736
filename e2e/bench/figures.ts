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

export function printRow({ name, ms, against, againstMs, fasterBy, atMost }: Row): void {
  const ratio = atMost ? `${(ms / againstMs).toFixed(2)}× the time` : `${(againstMs / ms).toFixed(2)}× the speed`;
  const isMet = atMost ? ms / againstMs <= atMost : againstMs / ms >= (fasterBy ?? 0);
  const goal = (atMost ?? fasterBy) ? ` (goal ${atMost ?? fasterBy}×: ${isMet ? 'met' : 'MISSED'})` : '';
  console.log(
    `${name.padEnd(58)}${ms.toFixed(2).padStart(8)} ms  ${ratio} of ${against}, ${againstMs.toFixed(2)} ms${goal}`,
  );
}
