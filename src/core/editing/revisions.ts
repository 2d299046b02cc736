/** The oldest texts are let go once those kept hold this many characters. */
const MOST_CHARACTERS = 64 * 1024 * 1024;

/** A text, with the ways back and forward from it. */
export class Revisions {
  private readonly past: string[] = [];
  private readonly future: string[] = [];
  private run?: unknown;

  constructor(
    public text: string,
    private readonly mostCharacters = MOST_CHARACTERS,
  ) {}

  get canUndo(): boolean {
    return this.past.length > 0;
  }

  get canRedo(): boolean {
    return this.future.length > 0;
  }

  /** Changes in a row that name the same `run` are undone together. */
  change(text: string, run?: unknown): void {
    if (text === this.text) return;
    if (run === undefined || run !== this.run) this.past.push(this.text);
    this.future.length = 0;
    this.text = text;
    this.run = run;
    let kept = this.past.reduce((sum, { length }) => sum + length, 0);
    while (kept > this.mostCharacters && this.past.length > 1) kept -= this.past.shift()?.length ?? 0;
  }

  undo(): void {
    this.shift(this.past, this.future);
  }

  redo(): void {
    this.shift(this.future, this.past);
  }

  private shift(from: string[], to: string[]): void {
    const text = from.pop();
    if (text === undefined) return;
    to.push(this.text);
    this.text = text;
    this.run = undefined;
  }
}
