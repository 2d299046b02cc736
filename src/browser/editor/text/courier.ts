import type { LevelDocument } from '../document';
import type { Drafting } from '../drafts/drafting';

/** A pause this long ends a burst of typing, which is one step to undo. */
const BURST_MS = 800;
/** Reading a longer text takes longer than a key does, so that waits for a pause. */
const MOST_CHARACTERS_AT_ONCE = 30_000;
const PAUSE_MS = 350;

/** Carries what is typed to the document. Every key is stored at once, even while the document waits. */
export class Courier {
  private burst = { endsAt: 0 };
  private waiting?: { readonly text: string; readonly timer: ReturnType<typeof setTimeout> };

  constructor(
    private readonly document: LevelDocument,
    private readonly drafting: Pick<Drafting, 'store'>,
  ) {
    // Whatever else changes the document comes later than the typing, and wins.
    document.text.subscribe(() => this.drop());
    document.loads.subscribe(() => this.drop());
  }

  get isWaiting(): boolean {
    return this.waiting !== undefined;
  }

  carry(text: string, isTyped: boolean): void {
    if (!isTyped || performance.now() > this.burst.endsAt) this.endBurst();
    this.drop();
    this.drafting.store(text);
    if (isTyped) this.burst.endsAt = performance.now() + BURST_MS;
    if (isTyped && text.length > MOST_CHARACTERS_AT_ONCE)
      this.waiting = { text, timer: setTimeout(() => this.deliver(), PAUSE_MS) };
    else this.document.replace(text, this.burst);
  }

  endBurst(): void {
    this.deliver();
    this.burst = { endsAt: 0 };
  }

  private deliver(): void {
    const { waiting } = this;
    this.drop();
    if (waiting) this.document.replace(waiting.text, this.burst);
  }

  private drop(): void {
    clearTimeout(this.waiting?.timer);
    this.waiting = undefined;
  }
}
