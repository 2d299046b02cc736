/** The longest run of draws that is remembered. */
const MEMORY = 4;

/** Draws numbers below `size`, which is at least 2: never a recent one, and by choice one that has seldom followed the last few. */
export class Deck {
  private recent: number[] = [];
  private readonly timesHeard = new Map<string, number>();

  constructor(
    private readonly size: number,
    private readonly random: () => number,
  ) {}

  draw(): number {
    const barred = this.recent.slice(0, Math.max(1, Math.floor((this.size - 1) / 2)));
    const { card } = Array.from({ length: this.size }, (_, card) => card)
      .filter((card) => !barred.includes(card))
      .map((card) => ({ card, staleness: this.stalenessOf(card) + this.random() }))
      .reduce((a, b) => (b.staleness < a.staleness ? b : a));
    for (const run of this.runsEndingIn(card)) this.timesHeard.set(run, (this.timesHeard.get(run) ?? 0) + 1);
    this.recent = [card, ...this.recent].slice(0, MEMORY);
    return card;
  }

  /** A long run that comes round again is noticed far more than a short one. */
  private stalenessOf(card: number): number {
    return this.runsEndingIn(card).reduce((sum, run, before) => sum + (this.timesHeard.get(run) ?? 0) * 3 ** before, 0);
  }

  private runsEndingIn(card: number): string[] {
    return [card, ...this.recent].map((_, before, run) => run.slice(0, before + 1).join());
  }
}
