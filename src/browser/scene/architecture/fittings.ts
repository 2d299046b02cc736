import { scatter } from '../../../core/content/scatter';
import { type Place, type Props, themeNamed } from '../../../core/content/themes';
import { DIRECTIONS, DX, DY, opposite } from '../../../core/sim/direction';
import type { Cell } from '../../../core/sim/grid';
import { type Piece, pieceAt } from '../../../core/view/piece';
import { Crowns } from './crowns';
import { Dressing, type Ornament } from './dressing';
import { NICHE_DEPTH } from './niche';
import type { Plan } from './plan';
import { Roof } from './roof';
import { Side } from './side';
import { skyHeight } from './skylight';
import { SILL } from './style';
import { type Mount, Torches } from './torches';

export interface Fitting extends Piece {
  readonly place: Place | 'light';
}

interface Fitted {
  readonly pieces: readonly Fitting[];
  readonly hasSkylight: boolean;
}

/** A hanging prop is this long, and is made larger for a high roof, up to a limit. */
const HANGING = { length: 0.68, largest: 1.8, lowest: 1.45 };
const LAMP_SLACK = 0.5;
const STRAIGHTS = DIRECTIONS.map((direction) => [DX[direction], DY[direction]] as const);
const DIAGONALS = STRAIGHTS.map(([east, south]) => [east - south, east + south] as const);
/** The share of the places between two lamps where something else hangs. */
const ODD_HANGINGS = 0.45;
/** The share of a broken corridor's cells that are open to the sky. */
const CORRIDOR_GAPS = 0.2;

/** Chooses torches, props and skylights from the shape of the rooms, the same every time. */
export class Fittings {
  readonly dressing: Dressing;
  private readonly known = new Map<Cell, Fitted>();
  private readonly torches: Torches;
  private readonly crowns: Crowns;
  private readonly props: Props;
  private readonly authored?: ReadonlyMap<Cell, string>;

  constructor(private readonly plan: Plan) {
    const { theme, props } = plan.level.setting;
    this.props = themeNamed(theme).props;
    this.torches = new Torches(plan);
    this.crowns = new Crowns(plan);
    this.dressing = new Dressing(plan, this.torches, this.props);
    this.authored = props && new Map(props.flatMap(({ at, side, model }) => (side === undefined ? [[at, model]] : [])));
  }

  /** The models on a cell's walls and under its roof. */
  of(x: number, y: number): readonly Fitting[] {
    return this.plan.isWall(x, y) ? [] : this.fitted(x, y).pieces;
  }

  hasSkylight(x: number, y: number): boolean {
    return !this.plan.isWall(x, y) && this.fitted(x, y).hasSkylight;
  }

  private fitted(x: number, y: number): Fitted {
    const cell = this.plan.level.grid.cell(x, y);
    let fitted = this.known.get(cell);
    if (!fitted) {
      const hasSkylight = !this.authored?.has(cell) && this.suitsSkylight(x, y);
      const onWalls = DIRECTIONS.flatMap((direction) => {
        const side = new Side(x, y, direction);
        const ornament = this.dressing.on(side);
        // The first half of a bay holds its prop.
        return ornament && ornament.along > 0 ? [ornamentOn(side, ornament)] : [];
      });
      const torches = this.torches.on(x, y).map((mount) => this.torch(mount));
      fitted = {
        hasSkylight,
        pieces: [...torches, ...onWalls, ...(hasSkylight ? this.overgrowth(x, y) : this.hanging(x, y))],
      };
      this.known.set(cell, fitted);
    }
    return fitted;
  }

  private suitsSkylight(x: number, y: number): boolean {
    const { plan, crowns } = this;
    // The light of a way out must be the only one of its kind nearby.
    const isByStair = [-1, 0, 1].some((dy) => [-1, 0, 1].some((dx) => plan.hasStair(x + dx, y + dy)));
    if (!plan.level.setting.skylights || isByStair) return false;
    if (plan.space(x, y) === 'corridor')
      return !!plan.style.isBroken && (x + y) % 2 === 0 && scatter(x, y, 5) < CORRIDOR_GAPS * 2;
    return crowns.depth(x, y) >= plan.style.skylightDepth && crowns.has(x, y);
  }

  /** What grows in through a broken roof. */
  private overgrowth(x: number, y: number): Fitting[] {
    const { creeper } = this.plan.style;
    if (!creeper || this.authored) return [];
    const lift = skyHeight(new Roof(this.plan, x, y), x, y);
    const scale = Math.min(HANGING.largest, (lift - Math.max(1.1, this.plan.tallest * 0.85)) / HANGING.length);
    if (scale < 0.5) return [];
    return [0.18, 0.82].map((along, i) => {
      const at = { x: x + along, y: y + 0.15 + 0.7 * scatter(x, y, i) };
      return {
        ...pieceAt(creeper, at, { lift, scale: Math.min(1.2, scale), heightScale: scale, yaw: i * 130 }),
        place: 'roof',
      };
    });
  }

  private hanging(x: number, y: number): Fitting[] {
    const { plan, authored } = this;
    const model = authored ? authored.get(plan.level.grid.cell(x, y)) : this.suitedToRoof(x, y);
    if (!model) return [];
    const at = { x: x + 0.5, y: y + 0.5 };
    const [roof, clear] = [new Roof(plan, x, y).heightAt(at), Math.max(HANGING.lowest, plan.tallest)];
    const room = (roof - clear) / HANGING.length;
    if (room < 0.8 && !authored) return [];
    const scale = Math.min(HANGING.largest, Math.max(0.6, room));
    // A lamp is let down from a high roof, to where its light seems to come from.
    const lift = model === this.props.roof[0] ? Math.min(roof, clear + HANGING.length * scale + LAMP_SLACK) : roof;
    return [{ ...pieceAt(model, at, { lift, scale, heightScale: scale, yaw: scatter(x, y) * 360 }), place: 'roof' }];
  }

  /** Lamps hang where the torches do not reach, and the theme's other roof props here and there between them. */
  private suitedToRoof(x: number, y: number): string | undefined {
    const { crowns } = this;
    if (crowns.depth(x, y) < 2) return undefined;
    const [lamp, ...others] = this.props.roof;
    if (crowns.flanks(x, y, DIAGONALS) || crowns.has(x, y)) return lamp;
    const chance = scatter(x, y, 6) / ODD_HANGINGS;
    return crowns.flanks(x, y, STRAIGHTS) ? others[Math.floor(chance * others.length)] : undefined;
  }

  private torch({ side, isOnPier }: Mount): Fitting {
    const [along, inset] = isOnPier ? [0, this.plan.style.greatPier - 0.01] : [0.5, 0];
    return { ...hung(this.props.light, side, along, inset, { lift: -0.09 }), place: 'light' };
  }
}

function ornamentOn(side: Side, { place, model, along, scale }: Ornament): Fitting {
  const [inset, lift] = place === 'niche' ? [(-NICHE_DEPTH * scale) / 2, SILL * scale] : [0.02, 0];
  return { ...hung(model, side, along, inset, { lift, scale, heightScale: scale }), place };
}

const hung = (model: string, side: Side, along: number, inset: number, details: Partial<Piece>): Piece =>
  pieceAt(model, side.position(along, inset), { yaw: opposite(side.direction) * 90, ...details });
