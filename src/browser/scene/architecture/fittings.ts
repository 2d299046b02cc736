import { scatter } from '../../../core/content/scatter';
import { DIRECTIONS, opposite } from '../../../core/sim/direction';
import type { Cell } from '../../../core/sim/grid';
import { edgeKey } from '../../../core/sim/level';
import { type Piece, pieceAt } from '../../../core/view/piece';
import { NICHE_DEPTH, SILL } from './niche';
import { GREAT_PIER, type Plan } from './plan';
import { Side } from './side';

export const TORCH = 'sconce';
/** What the wall between two piers may hold. Repeats are weights. */
const BAYS = ['niche', 'niche', 'niche', 'niche', 'banner', 'banner', 'chains'] as const;
const NICHE_CONTENTS = ['skulls', 'urn', 'skulls', undefined];
const CORRIDOR_TORCH_SPACING = 5;
const PURPOSE = { bay: 1, contents: 2, torch: 3 };

/** Chooses torches, niches and hangings from the shape of the rooms, the same every time. */
export class Fittings {
  private readonly known = new Map<Cell, readonly Piece[]>();
  private readonly authoredTorches?: ReadonlySet<number>;

  constructor(private readonly plan: Plan) {
    const { torches } = plan.level.setting;
    this.authoredTorches = torches && new Set(torches.map(({ at, side }) => edgeKey(at, side)));
  }

  /** The models on a cell's walls. */
  of(x: number, y: number): readonly Piece[] {
    if (this.plan.isWall(x, y)) return [];
    const cell = this.plan.level.grid.cell(x, y);
    let pieces = this.known.get(cell);
    if (!pieces) {
      const sides = DIRECTIONS.map((direction) => new Side(x, y, direction));
      pieces = [...this.torches(sides), ...sides.flatMap((side) => this.dressing(side))];
      this.known.set(cell, pieces);
    }
    return pieces;
  }

  /** What fills the bay, two cells wide, that this side is half of. Facing walls match. */
  bay(side: Side): (typeof BAYS)[number] | undefined {
    const halves = [side, side.shifted(side.index % 2 === 0 ? 1 : -1)];
    if (!halves.every((half) => this.isBare(half, 'hall') && !this.hasAuthoredTorch(half))) return undefined;
    return BAYS[Math.floor(scatter(side.index >> 1, side.direction & 1, PURPOSE.bay) * BAYS.length)];
  }

  private dressing(side: Side): Piece[] {
    const bay = side.index % 2 === 0 && this.bay(side);
    if (!bay) return [];
    if (bay !== 'niche') return [hung(bay, side, 1, 0)];
    const model = NICHE_CONTENTS[Math.floor(scatter(side.x, side.y, PURPOSE.contents) * NICHE_CONTENTS.length)];
    return model ? [hung(model, side, 1, -NICHE_DEPTH / 2, SILL)] : [];
  }

  private torches(sides: readonly Side[]): Piece[] {
    const { x, y } = sides[0];
    const lift = this.plan.space(x, y) === 'hall' ? 0 : -0.1;
    if (this.authoredTorches) {
      return sides.filter((side) => this.hasAuthoredTorch(side)).map((side) => hung(TORCH, side, 0.5, 0, lift));
    }
    const walls = sides.filter((side) => this.isBare(side, 'corridor'));
    if (walls.length > 0 && (x + y) % CORRIDOR_TORCH_SPACING === 0) {
      return [hung(TORCH, walls[Math.floor(scatter(x, y, PURPOSE.torch) * walls.length)], 0.5, 0, lift)];
    }
    return sides.filter((side) => this.isTorchPier(side)).map((side) => hung(TORCH, side, 0, GREAT_PIER, -0.08));
  }

  /** Every second pier of a wall carries a torch, and so does a pier that has no neighbour. */
  private isTorchPier(side: Side): boolean {
    if (!this.startsAtPier(side)) return false;
    const hasNeighbour = (away: number): boolean => this.startsAtPier(side.shifted(away * 2));
    return side.index % 4 === 0 || (!hasNeighbour(1) && !hasNeighbour(-1) && (side.direction & 1) === 1);
  }

  private startsAtPier(side: Side): boolean {
    const { x, y } = side.position(0);
    const isHallWall = (half: Side): boolean => this.isWalled(half, 'hall');
    return isHallWall(side) && isHallWall(side.shifted(-1)) && this.plan.pier(x, y) === GREAT_PIER;
  }

  private isWalled({ x, y, direction }: Side, space: 'hall' | 'corridor'): boolean {
    return this.plan.space(x, y) === space && this.plan.spaceBeside(x, y, direction) === 'rock';
  }

  private isBare(side: Side, space: 'hall' | 'corridor'): boolean {
    return this.isWalled(side, space) && !this.plan.usable(side.x, side.y, side.direction);
  }

  private hasAuthoredTorch({ x, y, direction }: Side): boolean {
    return this.authoredTorches?.has(edgeKey(this.plan.level.grid.cell(x, y), direction)) ?? false;
  }
}

const hung = (model: string, side: Side, along: number, inset: number, lift = 0): Piece =>
  pieceAt(model, side.position(along, inset), { yaw: opposite(side.direction) * 90, lift });
