const [SAMPLES, LEAST_MS] = [7, 40];

/** Other programs disturb this less than they do the clock. */
export function processorTime(work: () => void): number {
  const start = process.cpuUsage();
  work();
  const { user, system } = process.cpuUsage(start);
  return (user + system) / 1000;
}

/** Quick work is repeated until it can be timed. The least time has the least of the compiler and the collector. */
export function leastTime(work: () => void): number {
  let repeats = 1;
  const batch = (): void => {
    for (let i = 0; i < repeats; i++) work();
  };
  while (processorTime(batch) < LEAST_MS) repeats *= 2;
  return Math.min(...Array.from({ length: SAMPLES }, () => processorTime(batch))) / repeats;
}
