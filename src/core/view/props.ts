import { degreesOf } from '../sim/direction';
import type { GameEvent } from '../sim/events';
import type { Cell } from '../sim/grid';
import type { Level } from '../sim/level';
import type { Cue } from './cue';
import type { Fixture } from './fixtures';
import { type Piece, pieceAt } from './piece';
import { between, centreOf } from './places';
import type { Snapshot } from './snapshot';
import { FILL_MS, FOOTFALL_MS, LANDING_MS } from './timing';

const TRAVEL_MS: Record<string, number> = { lever: 220, plate: 140, trapdoor: 200, button: 300, seal: 900 };
const DOOR_MS = 260;
const DOORS = ['gate', 'portcullis', 'locked-gate'];
const IDLE_MS = 5000;
const DEBRIS_MS = 700;
const THRUST = { upMs: 80, holdMs: 380, downMs: 400 };
/** A crate starts to drop once it is over the pit. */
const DROP_FROM_MS = 150;

export const isDoor = ({ model }: { model: string }): boolean => DOORS.includes(model);

/** Poses what stays on the floor and the walls: mechanisms, items, crates and the debris of a smash. */
export class Props {
  /** How far each mechanism has travelled, from 0 to 1. */
  private readonly travels = new Map<string, number>();
  private readonly debris = new Map<Cell, { cue: Cue; start: number }>();
  private readonly thrusts = new Map<Cell, number>();
  private pushed?: { from: Cell; to: Cell };
  private dropped?: { at: Cell; start: number };
  /** A bomb that is still in the air. */
  private thrown?: { at: Cell; until: number };

  constructor(private readonly level: Level) {}

  begin(events: readonly GameEvent[], now: number): void {
    this.pushed = undefined;
    if (events.length === 0) this.dropped = this.thrown = undefined;
    for (const event of events) {
      if (event.kind === 'push')
        this.pushed = { from: event.from, to: this.level.grid.next(event.from, event.direction) };
      if (event.kind === 'fill') this.dropped = { at: event.at, start: now };
      if (event.kind === 'spikes') this.thrusts.set(event.at, now + FOOTFALL_MS);
      if (event.kind === 'throw') this.thrown = { at: event.to, until: now + LANDING_MS };
    }
  }

  scatterDebris(cue: Cue, now: number): void {
    this.debris.set(this.level.grid.cell(Math.floor(cue.x), Math.floor(cue.y)), { cue, start: now });
  }

  sweepDebris(cell: Cell): void {
    this.debris.delete(cell);
  }

  sweepAllDebris(): void {
    this.debris.clear();
  }

  /** `faced` is the key of the edge in front of the player. */
  pose(snapshot: Snapshot, fraction: number, now: number, elapsed: number, faced: number): Piece[] {
    const isInAir = ({ model, key }: Fixture): boolean =>
      model === 'bomb' && key === this.thrown?.at && now < this.thrown.until;
    const fixtures = snapshot.fixtures
      .filter((fixture) => !isInAir(fixture))
      .map((fixture) =>
        pieceAt(fixture.model, fixture, {
          yaw: fixture.yaw,
          hasFallen: fixture.hasFallen,
          highlighted: fixture.edges?.includes(faced) ?? false,
          countdown: fixture.countdown,
          ...this.motionOf(fixture, now, elapsed),
        }),
      );
    return [...fixtures, ...this.crates(snapshot, fraction, now), ...this.fallen(now)];
  }

  private motionOf(fixture: Fixture, now: number, elapsed: number): Pick<Piece, 'clip' | 'phase'> {
    const { model, key, travel } = fixture;
    const idle = { clip: 'idle', phase: (now / IDLE_MS + key * 0.37) % 1 };
    if (model === 'spikes') return { clip: 'work', phase: thrustAt(now - (this.thrusts.get(key) ?? -Infinity)) };
    if (travel === undefined) return idle;
    // A lock comes off a gate without making it another thing.
    const name = `${isDoor(fixture) ? 'door' : model} ${key}`;
    const before = this.travels.get(name) ?? travel;
    const most = elapsed / (TRAVEL_MS[model] ?? DOOR_MS);
    const phase = Math.min(before + most, Math.max(before - most, travel));
    this.travels.set(name, phase);
    // A door is fast at the bottom: it is out of the way at once, and falls as a weight does.
    if (isDoor(fixture)) return { clip: 'idle', phase: 1 - (1 - phase) ** 2 };
    return model === 'seal' && phase === 0 ? idle : { clip: 'work', phase };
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
        yaw: degreesOf(cue.direction ?? 0),
        clip: 'work',
        phase,
      });
    }
  }
}

const thrustAt = (age: number): number =>
  Math.max(0, Math.min(1, age / THRUST.upMs, 1 - (age - THRUST.holdMs) / THRUST.downMs));
