interface Pull {
  readonly distance: number;
  readonly start: number;
  readonly end: number;
}

/**
 * A number that eases to its target and never passes it. It is a function of the time alone, so the frame rate cannot
 * change it. Pulls add up, so a new target in mid-flight keeps the speed that the value has.
 */
export class Spring {
  private target = 0;
  private pulls: Pull[] = [];

  at(now: number): number {
    return this.pulls.reduce((value, pull) => value - pull.distance * remaining(pull, now), this.target);
  }

  isMoving(now: number): boolean {
    return this.pulls.some(({ end }) => now < end);
  }

  /** Puts the value somewhere, at rest. */
  place(value: number): void {
    this.target = value;
    this.pulls = [];
  }

  pullTo(target: number, now: number, ms: number): void {
    this.pullBy(target - this.target, now, ms);
  }

  pullBy(distance: number, now: number, ms: number): void {
    if (distance === 0) return;
    this.pulls = [...this.pulls.filter(({ end }) => now < end), { distance, start: now, end: now + ms }];
    this.target += distance;
  }
}

/** Shaped like a critically damped spring, but it arrives: a true one only ever gets closer. */
function remaining({ start, end }: Pull, now: number): number {
  if (now >= end) return 0;
  const time = (now - start) / (end - start);
  return (1 - time) ** 3 * (1 + 3 * time);
}
