import { scatter } from '../../../core/content/scatter';
import { DIRECTIONS, opposite } from '../../../core/sim/direction';
import type { Cell } from '../../../core/sim/grid';
import { type Piece, pieceAt } from '../../../core/view/piece';
import { NICHE_DEPTH, SILL } from './niche';
import { GREAT_PIER, type Plan } from './plan';
import { Side } from './side';
import { type Mount, Torches } from './torches';

export const TORCH = 'sconce';
/** What the wall between two piers may hold. Repeats are weights. */
const BAYS = ['niche', 'niche', 'niche', 'niche', 'banner', 'banner', 'chains'] as const;
const NICHE_CONTENTS = ['skulls', 'urn', 'skulls', undefined];
export const FITTING_MODELS = [TORCH, ...BAYS, ...NICHE_CONTENTS].flatMap((name) =>
  name && name !== 'niche' ? name : [],
);
const PURPOSE = { bay: 1, contents: 2 };

/** Chooses torches, niches and hangings from the shape of the rooms, the same every time. */
export class Fittings {
  private readonly known = new Map<Cell, readonly Piece[]>();
  private readonly torches: Torches;

  constructor(private readonly plan: Plan) {
    this.torches = new Torches(plan);
  }

  /** The models on a cell's walls. */
  of(x: number, y: number): readonly Piece[] {
    if (this.plan.isWall(x, y)) return [];
    const cell = this.plan.level.grid.cell(x, y);
    let pieces = this.known.get(cell);
    if (!pieces) {
      const sides = DIRECTIONS.map((direction) => new Side(x, y, direction));
      pieces = [
        ...this.torches.on(x, y).map((mount) => this.torch(mount)),
        ...sides.flatMap((side) => this.dressing(side)),
      ];
      this.known.set(cell, pieces);
    }
    return pieces;
  }

  /** What fills the bay, two cells wide, that this side is half of. Facing walls match. */
  bay(side: Side): (typeof BAYS)[number] | undefined {
    const halves = [side, side.shifted(side.index % 2 === 0 ? 1 : -1)];
    if (!halves.every((half) => this.plan.isWalled(half, 'hall') && this.plan.isBare(half))) return undefined;
    return BAYS[Math.floor(scatter(side.index >> 1, side.direction & 1, PURPOSE.bay) * BAYS.length)];
  }

  private dressing(side: Side): Piece[] {
    const bay = side.index % 2 === 0 && this.bay(side);
    if (!bay) return [];
    if (bay !== 'niche') return [hung(bay, side, 1, 0)];
    const model = NICHE_CONTENTS[Math.floor(scatter(side.x, side.y, PURPOSE.contents) * NICHE_CONTENTS.length)];
    return model ? [hung(model, side, 1, -NICHE_DEPTH / 2, SILL)] : [];
  }

  private torch({ side, isOnPier }: Mount): Piece {
    return isOnPier ? hung(TORCH, side, 0, GREAT_PIER, -0.08) : hung(TORCH, side, 0.5, 0, -0.1);
  }
}

const hung = (model: string, side: Side, along: number, inset: number, lift = 0): Piece =>
  pieceAt(model, side.position(along, inset), { yaw: opposite(side.direction) * 90, lift });
