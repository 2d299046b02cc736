import type { ThemeName } from '../../../core/content/themes';
import type { Cell } from '../../../core/sim/grid';
import type { Piece } from '../../../core/view/piece';
import type { Position } from '../../../core/view/sight';
import type { Fittings } from '../architecture/fittings';
import { AROUND_CORNER, type Plan } from '../architecture/plan';
import { poolUnder } from '../architecture/skylight';
import { EMITTERS } from '../effects/emitters';
import { ATMOSPHERES } from './atmospheres';

export const LAMP_RANGE = 6;
/** Further from the wall than the flame, or the light would only graze it. */
const TORCH_STANDOFF = 0.27;
const BLOCK = 4;
const SKYLIGHT = { tone: 'cool', strength: 1.3, lift: 1.5, hasPool: true } as const;
/** A way out is about as bright in every theme, however strong the theme's daylight. */
const WAY_OUT_GREEN = 0.95;
const HANGING_LIFT = 0.9;

export interface Lamp extends Position {
  readonly tone: 'warm' | 'cool';
  /** A torch has 1. */
  readonly strength: number;
  /** How far it hangs above a torch's height. */
  readonly lift: number;
  /** Whether it makes a bright patch on the floor. */
  readonly hasPool?: boolean;
}

export interface Pillar extends Position {
  readonly radius: number;
}

export const aheadOf = ({ x, y, yaw }: Piece, distance: number): Position => ({
  x: x + Math.sin((yaw * Math.PI) / 180) * distance,
  y: y - Math.cos((yaw * Math.PI) / 180) * distance,
});

/** Finds what gives light, and the piers that shade it, near a cell. Found a block of cells at a time, and kept. */
export class Lamps {
  private readonly blocks = new Map<Cell, { lamps: Lamp[]; pillars: Pillar[] }>();

  constructor(
    private readonly plan: Plan,
    private readonly fittings: Fittings,
  ) {}

  near(x: number, y: number): { lamps: Lamp[]; pillars: Pillar[] } {
    const isNear = (thing: Position): boolean => Math.hypot(thing.x - x - 0.5, thing.y - y - 0.5) < LAMP_RANGE + 0.7;
    const found = { lamps: [] as Lamp[], pillars: [] as Pillar[] };
    const reach = LAMP_RANGE + 1;
    for (let row = Math.max(0, Math.floor((y - reach) / BLOCK)); row * BLOCK <= y + reach; row++) {
      for (let column = Math.max(0, Math.floor((x - reach) / BLOCK)); column * BLOCK <= x + reach; column++) {
        const { lamps, pillars } = this.block(column, row);
        found.lamps.push(...lamps.filter(isNear));
        found.pillars.push(...pillars.filter(isNear));
      }
    }
    return found;
  }

  /** A wall that stood on a cell may have hidden a torch, and its piers may have changed. */
  forget(x: number, y: number): void {
    for (const [dx, dy] of AROUND_CORNER) {
      this.blocks.delete(keyOf(Math.floor((x + 2 + dx * 3) / BLOCK), Math.floor((y + 2 + dy * 3) / BLOCK)));
    }
  }

  private block(column: number, row: number): { lamps: Lamp[]; pillars: Pillar[] } {
    const known = this.blocks.get(keyOf(column, row));
    if (known) return known;
    const { plan, fittings } = this;
    const block = { lamps: [] as Lamp[], pillars: [] as Pillar[] };
    const [, daylight] = ATMOSPHERES[plan.level.setting.theme as ThemeName].skyTint;
    const wayOut = { tone: 'cool', strength: WAY_OUT_GREEN / daylight, lift: 0 } as const;
    for (let y = row * BLOCK; y < (row + 1) * BLOCK; y++) {
      for (let x = column * BLOCK; x < (column + 1) * BLOCK; x++) {
        const halfWidth = plan.pier(x, y);
        if (halfWidth > 0) block.pillars.push({ x, y, radius: halfWidth * 1.1 });
        if (plan.isWall(x, y)) continue;
        if (plan.hasStair(x, y)) block.lamps.push({ x: x + 0.5, y: y + 0.5, ...wayOut });
        if (fittings.hasSkylight(x, y)) block.lamps.push({ ...poolUnder(x, y), ...SKYLIGHT });
        for (const piece of fittings.of(x, y)) {
          const strength = EMITTERS[piece.model]?.light;
          if (!strength) continue;
          const [ahead, lift] =
            piece.place === 'roof' ? [0, HANGING_LIFT] : [TORCH_STANDOFF + Number(piece.place === 'niche') * 0.1, 0];
          block.lamps.push({ ...aheadOf(piece, ahead), tone: 'warm', strength, lift });
        }
      }
    }
    this.blocks.set(keyOf(column, row), block);
    return block;
  }
}

const keyOf = (column: number, row: number): number => (row << 10) | column;
