import { scatter } from '../../../core/content/scatter';
import { type Place, type Props, placeOf } from '../../../core/content/themes';
import { edgeKey } from '../../../core/sim/level';
import type { Plan } from './plan';
import type { Side } from './side';
import type { Torches } from './torches';

/** What a wall holds. */
export interface Ornament {
  readonly place: Place;
  readonly model: string;
  /** Its middle, along the side: 0 or 1 if it fills a bay of two cells. */
  readonly along: number;
  readonly scale: number;
}

/** Props are made for halls. */
const IN_CORRIDOR: Record<Place, number> = { wall: 0.68, niche: 0.78, foot: 0.8, roof: 0.6 };
/** What a hall's bays hold, in turn. */
const BAYS = ['niche', 'wall', 'niche', 'wall', 'foot', 'wall'] as const;
/** What any other wall may hold. Repeats are weights. */
const ODD_WALLS = ['niche', 'wall', 'wall', 'foot', 'foot', ...Array<undefined>(9)] as const;
const PURPOSE = { place: 1, model: 2 };

/** Chooses what the walls hold: the author's props, or else by the shape of the rooms, the same every time. */
export class Dressing {
  private readonly authored?: ReadonlyMap<number, string>;

  constructor(
    private readonly plan: Plan,
    private readonly torches: Torches,
    private readonly props: Props,
  ) {
    const { props: placed } = plan.level.setting;
    this.authored =
      placed &&
      new Map(placed.flatMap(({ at, side, model }) => (side === undefined ? [] : [[edgeKey(at, side), model]])));
  }

  on(side: Side): Ornament | undefined {
    const { plan, props } = this;
    const { x, y, direction, index } = side;
    const space = plan.space(x, y);
    const single = (place: Place, model: string): Ornament => {
      return { place, model, along: 0.5, scale: space === 'hall' ? 0.85 : IN_CORRIDOR[place] };
    };
    if (this.authored) {
      const model = this.authored.get(edgeKey(plan.level.grid.cell(x, y), direction));
      return model ? single(placeOf(props, model), model) : undefined;
    }
    if (!this.isFree(side)) return undefined;
    const partner = side.shifted(index % 2 === 0 ? 1 : -1);
    if (space === 'hall' && plan.isWalled(partner, 'hall') && this.isFree(partner)) {
      // Facing walls match.
      const turn = (index >> 1) + (direction & 1) * 3;
      const hasFloor = [side, partner].every((half) => plan.terrain(half.x, half.y) === 'floor');
      const place = hasFloor ? BAYS[turn % BAYS.length] : 'niche';
      const choice = place === 'wall' ? turn >> 1 : (turn >> 1) + Math.floor(turn / BAYS.length) + (direction >> 1);
      return { place, model: props[place][choice % props[place].length], along: 1 - (index % 2), scale: 1 };
    }
    const pick = <Item>(items: readonly Item[], purpose: number): Item =>
      items[Math.floor(scatter(x * 4 + direction, y, purpose) * items.length)];
    const place = plan.terrain(x, y) === 'floor' && pick(ODD_WALLS, PURPOSE.place);
    return place ? single(place, pick(props[place], PURPOSE.model)) : undefined;
  }

  private isFree(side: Side): boolean {
    const { plan } = this;
    const { x, y, direction } = side;
    const hasTorch = this.torches.on(x, y).some((mount) => !mount.isOnPier && mount.side.direction === direction);
    const isWall = plan.isWalled(side, 'hall') || plan.isWalled(side, 'corridor');
    return isWall && plan.isBare(side) && !plan.hasStair(x, y) && !plan.isFilled(x, y) && !hasTorch;
  }
}
