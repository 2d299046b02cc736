/** Things that each wait for their time. */
export class Timetable<Item> {
  private waiting: { item: Item; time: number }[] = [];

  add(item: Item, time: number): void {
    this.waiting.push({ item, time });
  }

  /** Those whose time has come, in the order in which they were added. */
  take(now: number): Item[] {
    const due = this.waiting.filter(({ time }) => time <= now);
    this.waiting = this.waiting.filter(({ time }) => time > now);
    return due.map(({ item }) => item);
  }

  clear(): void {
    this.waiting = [];
  }
}
