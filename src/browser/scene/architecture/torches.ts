import { scatter } from '../../../core/content/scatter';
import { DIRECTIONS } from '../../../core/sim/direction';
import type { Cell } from '../../../core/sim/grid';
import { edgeKey } from '../../../core/sim/level';
import { distance } from '../../../core/view/places';
import type { Position } from '../../../core/view/sight';
import { isClear } from './clear-line';
import type { Plan } from './plan';
import { Side } from './side';

/** A place for a torch: on the pier at the start of a side, or in the middle of its wall. */
export interface Mount {
  readonly side: Side;
  readonly isOnPier: boolean;
}

interface Candidate extends Mount, Position {
  /** Lower ranks are lit first. Equals never put each other out, which keeps a room's symmetry. */
  readonly rank: number;
  isLit?: boolean;
}

const SPACING = 3.7;
/** Along a wall: every fourth place first, then those halfway between, then the rest. */
const PLACE_ORDER = [0, 2, 1, 3];
const FIRST_WALL_RANK = 4;

/** Lights each mount that has no better torch in sight nearby, so that a room of any shape is lit evenly. */
export class Torches {
  private readonly candidates = new Map<Cell, Candidate[]>();
  private readonly authored?: ReadonlySet<number>;

  constructor(private readonly plan: Plan) {
    const { torches } = plan.level.setting;
    this.authored = torches && new Set(torches.map(({ at, side }) => edgeKey(at, side)));
  }

  on(x: number, y: number): Mount[] {
    if (!this.authored) return this.candidatesOn(x, y).filter((candidate) => this.isLit(candidate));
    const cell = this.plan.level.grid.cell(x, y);
    const sides = DIRECTIONS.filter((side) => this.authored?.has(edgeKey(cell, side)));
    return sides.map((side) => ({ side: new Side(x, y, side), isOnPier: false }));
  }

  private isLit(candidate: Candidate): boolean {
    candidate.isLit ??= !this.betters(candidate).some((other) => this.isLit(other));
    return candidate.isLit;
  }

  private betters(candidate: Candidate): Candidate[] {
    const found: Candidate[] = [];
    const reach = candidate.rank === 0 ? -1 : Math.ceil(SPACING);
    for (let y = candidate.side.y - reach; y <= candidate.side.y + reach; y++) {
      for (let x = candidate.side.x - reach; x <= candidate.side.x + reach; x++) {
        for (const other of this.candidatesOn(x, y)) {
          const isBetter = other.rank < candidate.rank && distance(other, candidate) < SPACING;
          if (isBetter && isClear(this.plan, candidate.x, candidate.y, other, 'rock')) found.push(other);
        }
      }
    }
    return found.sort((a, b) => a.rank - b.rank);
  }

  private candidatesOn(x: number, y: number): Candidate[] {
    const { plan } = this;
    const space = plan.space(x, y);
    if (space === 'rock' || space === 'low') return [];
    const cell = plan.level.grid.cell(x, y);
    let found = this.candidates.get(cell);
    if (found) return found;
    const walls = DIRECTIONS.map((side) => new Side(x, y, side)).filter((side) => plan.isWalled(side, space));
    const bare = walls.filter((side) => plan.isBare(side) && !plan.hasStair(x, y));
    const chosen = space === 'hall' ? bare : bare.splice(Math.floor(scatter(x, y) * bare.length), 1);
    const rankOf = ({ index, direction }: Side): number => PLACE_ORDER[index % 4] * 2 + 1 - (direction & 1);
    found = [
      ...walls
        .filter((side) => this.startsAtPier(side))
        .map((side) => ({ side, isOnPier: true, rank: rankOf(side), ...side.position(0.01, 0.3) })),
      ...chosen.map((side) => ({
        side,
        isOnPier: false,
        rank: FIRST_WALL_RANK + rankOf(side),
        ...side.position(0.5, 0.3),
      })),
    ];
    this.candidates.set(cell, found);
    return found;
  }

  private startsAtPier(side: Side): boolean {
    const { plan } = this;
    const { x, y } = side.position(0);
    return (
      [side, side.shifted(-1)].every(
        (half) =>
          plan.isWalled(half, 'hall') &&
          !plan.isFilled(half.x, half.y) &&
          plan.terrain(half.beyond.x, half.beyond.y) !== 'secret',
      ) && plan.pier(x, y) === plan.style.greatPier
    );
  }
}
