import type { Grid } from '../sim/grid';
import type { Beat } from './beat';
import { centreOf, distance, glide } from './places';
import { Playhead } from './playhead';
import type { Position } from './sight';
import type { Snapshot } from './snapshot';

/** The beats that wait to be shown, and where the picture is between two snapshots. */
export class Reel {
  from: Snapshot;
  to: Snapshot;
  /** How far the picture has got from the one to the other, from 0 to 1. */
  fraction = 1;
  private readonly playhead = new Playhead();
  private readonly waiting: Beat[] = [];
  private begun = 0;
  /** The teleporter that the player is stepping onto. */
  private portal?: Position;

  constructor(
    private readonly grid: Grid,
    first: Snapshot,
  ) {
    this.from = this.to = first;
  }

  get isIdle(): boolean {
    return this.playhead.isIdle;
  }

  get hasWaiting(): boolean {
    return this.waiting.length > 0;
  }

  /** Of the last beat added, which may not be shown yet. */
  get latest(): Snapshot {
    return this.waiting.at(-1)?.snapshot ?? this.to;
  }

  get eye(): Position {
    return glide(this.from.eye, this.to.eye, this.fraction, this.portal);
  }

  get stride(): number {
    return distance(this.from.eye, this.to.eye) > 0 ? this.fraction % 1 : 0;
  }

  add(beat: Beat, now: number, stepMs: number): void {
    this.waiting.push(beat);
    this.playhead.add(now, stepMs);
  }

  /** Runs on to a moment. `onBegin` is told of each beat on the way, while `from` and `to` are that beat's. */
  advance(now: number, onBegin: (beat: Beat) => void): void {
    const position = this.playhead.at(now);
    while (this.begun < position) {
      const beat = this.waiting.shift();
      if (!beat) break;
      this.begin(beat);
      onBegin(beat);
    }
    this.fraction = Math.min(1, position - this.begun + 1);
  }

  private begin({ snapshot, events, isCut }: Beat): void {
    this.begun++;
    this.from = isCut ? snapshot : this.to;
    this.to = snapshot;
    const jump = events.find((event) => event.kind === 'teleport' && event.creature === undefined);
    this.portal = jump?.kind === 'teleport' ? centreOf(this.grid, jump.from) : undefined;
  }
}
