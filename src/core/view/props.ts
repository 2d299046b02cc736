import { opposite } from '../sim/direction';
import type { GameEvent } from '../sim/events';
import type { Cell } from '../sim/grid';
import type { Level, Usable } from '../sim/level';
import { type Cue, doorName, FILL_MS } from './cues';
import { type Piece, pieceAt } from './piece';
import { between, centreOf, middleOf } from './places';
import type { Snapshot } from './snapshot';

const TRAVEL_MS = { door: 260, lever: 220, plate: 140 };
const DEBRIS_MS = 700;
/** A crate starts to drop once it is over the pit. */
const DROP_FROM_MS = 150;

/** Poses everything that is not a creature: mechanisms, crates and the debris of a smash. */
export class Props {
  /** How far each mechanism has travelled, from 0 to 1. */
  private readonly travel = {
    door: new Map<number, number>(),
    lever: new Map<number, number>(),
    plate: new Map<number, number>(),
  };
  private readonly debris = new Map<Cell, { cue: Cue; start: number }>();
  private pushed?: { from: Cell; to: Cell };
  private dropped?: { at: Cell; start: number };

  constructor(private readonly level: Level) {}

  begin(events: readonly GameEvent[], now: number): void {
    this.pushed = undefined;
    for (const event of events) {
      if (event.kind === 'push')
        this.pushed = { from: event.from, to: this.level.grid.next(event.from, event.direction) };
      if (event.kind === 'fill') this.dropped = { at: event.at, start: now };
    }
  }

  scatterDebris(cue: Cue, now: number): void {
    this.debris.set(this.level.grid.cell(Math.floor(cue.x), Math.floor(cue.y)), { cue, start: now });
  }

  sweepDebris(cell: Cell): void {
    this.debris.delete(cell);
  }

  pose(snapshot: Snapshot, fraction: number, now: number, elapsed: number, faced?: Usable): Piece[] {
    return [...this.mechanisms(snapshot, elapsed, faced), ...this.crates(snapshot, fraction, now), ...this.fallen(now)];
  }

  private *mechanisms(snapshot: Snapshot, elapsed: number, faced?: Usable): Generator<Piece> {
    const { grid, doors, levers, plates, arrows } = this.level;
    const advance = (kind: keyof typeof TRAVEL_MS, index: number, isOn: boolean): number => {
      const before = this.travel[kind].get(index) ?? Number(isOn);
      const after = Math.min(1, Math.max(0, before + ((isOn ? 1 : -1) * elapsed) / TRAVEL_MS[kind]));
      this.travel[kind].set(index, after);
      return after;
    };
    const isFaced = (kind: Usable['kind'], index: number): boolean => faced?.kind === kind && faced.index === index;

    for (const [index, isOpen] of snapshot.doorsOpen) {
      const door = doors[index];
      // Fast at the bottom: it is out of the way at once, and falls as a weight does.
      const phase = 1 - (1 - advance('door', index, isOpen)) ** 2;
      yield pieceAt(doorName(door), middleOf(grid, door), {
        yaw: door.side * 90,
        phase,
        highlighted: isFaced('door', index),
      });
    }
    for (const [index, isDown] of snapshot.leversDown) {
      const lever = levers[index];
      const pose = { yaw: opposite(lever.side) * 90, clip: 'work', phase: advance('lever', index, isDown) };
      yield pieceAt('lever', middleOf(grid, lever), { ...pose, highlighted: isFaced('lever', index) });
    }
    for (const [index, isDown] of snapshot.platesDown) {
      yield pieceAt('plate', centreOf(grid, plates[index].at), {
        clip: 'work',
        phase: advance('plate', index, isDown),
      });
    }
    for (const [index, facing] of snapshot.arrows)
      yield pieceAt('arrow', centreOf(grid, arrows[index].at), { yaw: facing * 90 });
    for (const cell of snapshot.exits) yield pieceAt('exit', centreOf(grid, cell));
  }

  private *crates(snapshot: Snapshot, fraction: number, now: number): Generator<Piece> {
    const { grid } = this.level;
    const { pushed, dropped } = this;
    const placeOf = (cell: Cell) =>
      between(centreOf(grid, pushed?.to === cell ? pushed.from : cell), centreOf(grid, cell), fraction);
    for (const cell of snapshot.crates) yield pieceAt('crate', placeOf(cell));
    if (dropped && now < dropped.start + FILL_MS) {
      const fall = Math.max(0, now - dropped.start - DROP_FROM_MS) / (FILL_MS - DROP_FROM_MS);
      yield pieceAt('crate', placeOf(dropped.at), { lift: -0.6 * fall * fall });
    }
  }

  private *fallen(now: number): Generator<Piece> {
    for (const { cue, start } of this.debris.values()) {
      const phase = Math.min(1, (now - start) / DEBRIS_MS);
      yield pieceAt(cue.subject === 'brick' ? 'rubble' : 'splinters', cue, {
        yaw: (cue.direction ?? 0) * 90,
        clip: 'work',
        phase,
      });
    }
  }
}
