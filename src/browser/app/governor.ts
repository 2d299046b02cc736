import { QUALITIES, type Quality } from '../scene/picture';

const { high, medium, low } = QUALITIES;
const shrunk = (quality: Quality, by: number): Quality => ({
  ...quality,
  scale: quality.scale * by,
  mostPixels: quality.mostPixels * by * by,
});

/** Dearest first. */
export const LADDER: readonly Quality[] = [high, medium, shrunk(medium, 0.75), low, shrunk(low, 0.7)];

/** Between the two nothing changes. The first is just over a frame at 60 Hz. */
const QUICK_MS = 18;
const SLOW_MS = 26;
const SPELL = { ms: 1500, frames: 10 };
const QUICK_SPELLS_TO_CLIMB = 2;
/** Each time that a rung proves too dear, it takes so many times longer to try it again. */
const WARINESS = 5;
/** Unless the cheapest picture is quicker by this much, drawing is not what sets the pace. */
const WORTHWHILE = 0.9;

/** Finds the best quality that the machine keeps up with, from the times of its frames. */
export class Governor {
  private gaps: number[] = [];
  private lastFrame?: number;
  private quickSpells = 0;
  private readonly patience = LADDER.map(() => QUICK_SPELLS_TO_CLIMB);
  /** Where the present run of slow spells began. */
  private fall?: { rung: number; ms: number };
  /** Raised where the screen, or a battery saver, holds the frames back. */
  private slowMs = SLOW_MS;

  constructor(private rung: number) {}

  get quality(): Quality {
    return LADDER[this.rung];
  }

  /** Call with each frame. A spell is judged by its median, so a stall or a pause counts for nothing. */
  count(now: number): void {
    if (this.lastFrame !== undefined) this.gaps.push(now - this.lastFrame);
    this.lastFrame = now;
    if (this.gaps.length < SPELL.frames || this.gaps.reduce((sum, gap) => sum + gap) < SPELL.ms) return;
    const ms = this.gaps.sort((a, b) => a - b)[this.gaps.length >> 1];
    this.gaps = [];
    this.quickSpells = ms < QUICK_MS ? this.quickSpells + 1 : 0;
    if (ms > this.slowMs) this.descend(ms);
    else this.fall = undefined;
    if (this.rung > 0 && this.quickSpells >= this.patience[this.rung - 1]) {
      this.rung--;
      this.quickSpells = 0;
    }
  }

  private descend(ms: number): void {
    this.fall ??= { rung: this.rung, ms };
    if (this.rung < LADDER.length - 1) {
      this.patience[this.rung++] *= WARINESS;
    } else if (this.fall.rung < this.rung && ms > this.fall.ms * WORTHWHILE) {
      this.rung = this.fall.rung;
      this.slowMs = this.fall.ms / WORTHWHILE;
      this.fall = undefined;
    }
  }
}
