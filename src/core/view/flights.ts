import type { GameEvent } from '../sim/events';
import type { Cell } from '../sim/grid';
import type { Level } from '../sim/level';
import { type Piece, pieceAt } from './piece';
import { between, centreOf, distance } from './places';
import type { Position } from './sight';
import type { Snapshot } from './snapshot';
import { BLOW_MS, LANDING_MS, LOOSE_MS, RELEASE_MS, SECRET_MS } from './timing';

const HAND_HEIGHT = 0.42;
const BOLT_MS_A_CELL = 28;
const TAKE_MS = 200;

interface Flight {
  readonly start: number;
  readonly end: number;
  at(progress: number): Piece;
}

/** Things that are shown for a moment and are no part of the state: a bolt, a bomb in the air, an item being taken. */
export class Flights {
  private flights: Flight[] = [];

  constructor(private readonly level: Level) {}

  begin(events: readonly GameEvent[], now: number, before: Snapshot): void {
    if (events.length === 0) this.flights = [];
    for (const event of events) {
      const flights = event.kind === 'secret' ? this.stonesOf(event.at, before) : [this.flightOf(event) ?? []].flat();
      for (const flight of flights) this.flights.push({ ...flight, start: now + flight.start, end: now + flight.end });
    }
  }

  pose(now: number): Piece[] {
    this.flights = this.flights.filter(({ end }) => now < end);
    return this.flights.flatMap(({ start, end, at }) => (now < start ? [] : [at((now - start) / (end - start))]));
  }

  /** The loose stones of a secret wall are pressed in before it opens. */
  private stonesOf(wall: Cell, { fixtures }: Snapshot): Flight[] {
    const centre = centreOf(this.level.grid, wall);
    return fixtures
      .filter((stone) => stone.model === 'secret-stone' && distance(stone, centre) === 0.5)
      .map((stone) => ({
        start: 0,
        end: SECRET_MS,
        at: (phase) => pieceAt(stone.model, stone, { yaw: stone.yaw, clip: 'work', phase }),
      }));
  }

  private flightOf(event: GameEvent): Flight | undefined {
    const { grid, items } = this.level;
    switch (event.kind) {
      case 'shoot': {
        const [from, to] = [centreOf(grid, event.from), centreOf(grid, event.to)];
        const pose = { yaw: event.direction * 90, lift: HAND_HEIGHT };
        const end = LOOSE_MS + BOLT_MS_A_CELL * (1 + distance(from, to));
        return { start: LOOSE_MS, end, at: (progress) => pieceAt('bolt', between(from, to, progress), pose) };
      }
      case 'throw': {
        const [from, to] = [centreOf(grid, event.from), centreOf(grid, event.to)];
        const at = (progress: number): Piece =>
          pieceAt('bomb', between(from, to, 0.12 + 0.88 * progress), {
            lift: (1 - progress) * (HAND_HEIGHT + progress),
            yaw: 200 * progress,
          });
        return { start: RELEASE_MS, end: LANDING_MS, at };
      }
      case 'blast':
        return { start: 0, end: BLOW_MS.blast, at: (progress) => swelling('bomb', centreOf(grid, event.at), progress) };
      case 'take': {
        const { name, at } = items[event.item];
        return {
          start: 0,
          end: TAKE_MS,
          at: (progress) => pieceAt(name, centreOf(grid, at), { lift: 0.3 * progress }),
        };
      }
      default:
        return undefined;
    }
  }
}

const swelling = (model: string, at: Position, progress: number): Piece =>
  pieceAt(model, at, { scale: 1 + 0.4 * progress, heightScale: 1 + 0.4 * progress, flash: progress });
