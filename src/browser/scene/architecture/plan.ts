import { type TerrainName, terrainOf } from '../../../core/content/terrain';
import type { ThemeName } from '../../../core/content/themes';
import { type Direction, DX, DY } from '../../../core/sim/direction';
import type { Cell } from '../../../core/sim/grid';
import { edgeKey, type Level, type Usable } from '../../../core/sim/level';
import type { CellMap } from '../../../core/view/cell-map';
import { shownHeight } from '../../../core/view/figure';
import type { Position } from '../../../core/view/sight';
import type { Side } from './side';
import type { Style } from './style';
import { STYLES } from './styles';

/**
 * What is built over a cell. A breakable wall is later infill, and has the space of the floor that it will leave.
 * A secret wall is rock until it opens, so that nothing in the building gives it away.
 */
const SPACES = ['rock', 'low', 'corridor', 'hall'] as const;
export type Space = (typeof SPACES)[number];

const ROCKS: readonly TerrainName[] = ['bedrock', 'secret'];
const INFILLS: readonly TerrainName[] = ['brick', 'timber'];

export const CORRIDOR_SPRING = 1;
export const GATE_HEIGHT = 1.3;
/** Room for a rib over a creature's head. */
const HEADROOM = 0.2;
/** A half-width. */
const SLIM_PIER = 0.075;

/** The four cells round a corner of the grid, clockwise from the north-west. */
export const AROUND_CORNER = [
  [-1, -1],
  [0, -1],
  [0, 0],
  [-1, 0],
] as const;

/** The building that a map implies. Each answer needs only the cells nearby, so a large map costs no more. */
export class Plan {
  readonly style: Style;
  /** The height of the level's tallest creature. */
  readonly tallest: number;
  /** The heights at which a hall's vault begins and its doors end: enough for the tallest creature. */
  readonly hallSpring: number;
  private readonly hallGateHeight: number;
  private readonly corridorApex: number;
  private readonly spaces: Uint8Array;

  constructor(
    readonly level: Level,
    readonly cells: CellMap,
    /** As the level begins, for what must not move when a wall opens. */
    private readonly isOriginal = false,
  ) {
    const { creatures, setting } = level;
    this.style = STYLES[setting.theme as ThemeName];
    const { hall: vault, corridor } = this.style.vaults;
    this.corridorApex = CORRIDOR_SPRING + corridor.rise(corridor.reach);
    this.tallest = creatures.reduce((most, creature) => Math.max(most, shownHeight(creature)), 0);
    this.hallSpring = creatures.reduce(
      (most, creature) => {
        const [height, { size }] = [shownHeight(creature), creature];
        // Its head is over its middle, and its shoulders are near the wall.
        return Math.max(most, height + HEADROOM - vault.rise(size / 2), height * 0.82 - vault.rise(size / 10));
      },
      Math.max(this.style.spring, setting.roof ?? 0),
    );
    this.hallGateHeight = Math.max(GATE_HEIGHT, this.tallest * 0.95);
    this.spaces = new Uint8Array(level.grid.cellCount);
  }

  terrain(x: number, y: number): TerrainName {
    const cell = this.level.grid.cell(x, y);
    return this.isOriginal ? terrainOf(this.level.tiles[cell]).name : this.cells.terrain(cell);
  }

  hasOwnArt({ x, y }: Position): boolean {
    return this.cells.hasOwnArt(this.level.grid.cell(x, y));
  }

  /** A way out, whose model brings its own floor. */
  hasStair(x: number, y: number): boolean {
    return ['exit', 'stairs'].includes(this.terrain(x, y));
  }

  /** Catches up with a cell's new terrain, and says whether that changes the building. */
  reshape(x: number, y: number): boolean {
    const { grid, tiles } = this.level;
    const cell = grid.cell(x, y);
    if (terrainOf(tiles[cell]).name !== 'secret') return false;
    for (const offset of [0, ...grid.offsets]) this.spaces[cell + offset] = 0;
    return true;
  }

  space(x: number, y: number): Space {
    const { grid } = this.level;
    if (!grid.contains(x, y)) return 'rock';
    const cell = grid.cell(x, y);
    this.spaces[cell] ||= SPACES.indexOf(this.classify(x, y)) + 1;
    return SPACES[this.spaces[cell] - 1];
  }

  /** A height that no line of sight leaves a cell above. */
  apex(cell: Cell): number {
    const { grid } = this.level;
    const isHall = this.space(grid.x(cell), grid.y(cell)) === 'hall';
    return isHall ? Number.POSITIVE_INFINITY : this.corridorApex;
  }

  spaceBeside(x: number, y: number, side: Direction): Space {
    return this.space(x + DX[side], y + DY[side]);
  }

  /** Whether a wall, breakable or not, stands there now. */
  isWall(x: number, y: number): boolean {
    const { grid } = this.level;
    return !grid.contains(x, y) || this.cells.isWall(grid.cell(x, y));
  }

  /** Whether a side of a cell of this space is bedrock. */
  isWalled({ x, y, direction }: Side, space: Space): boolean {
    return this.space(x, y) === space && this.spaceBeside(x, y, direction) === 'rock';
  }

  /** Whether a breakable wall fills a cell, and so hides the bedrock round it. */
  isFilled(x: number, y: number): boolean {
    return INFILLS.includes(this.terrain(x, y));
  }

  usable(x: number, y: number, side: Direction): Usable['kind'] | undefined {
    const { grid, usables } = this.level;
    return grid.contains(x, y) ? usables.get(edgeKey(grid.cell(x, y), side))?.kind : undefined;
  }

  /** Whether a wall is free for a torch, a niche or a hanging. */
  isBare({ x, y, direction, beyond }: Side): boolean {
    return !this.usable(x, y, direction) && this.terrain(beyond.x, beyond.y) !== 'secret';
  }

  gateHeight(x: number, y: number, side: Direction): number {
    return this.space(x, y) === 'hall' && this.spaceBeside(x, y, side) === 'hall' ? this.hallGateHeight : GATE_HEIGHT;
  }

  /** The half-width of the pier on the north-west corner of a cell; 0 if there is none. */
  pier(x: number, y: number): number {
    const spaces = AROUND_CORNER.map(([dx, dy]) => this.space(x + dx, y + dy));
    const rocks = spaces.map((space) => space === 'rock');
    const rockCount = rocks.filter(Boolean).length;
    // Doors on the edges that leave the corner northward, eastward, southward and westward.
    const doors = AROUND_CORNER.map(
      ([dx, dy], i) => this.usable(x + dx, y + dy, ((i + 1) & 3) as Direction) === 'door',
    );
    const hasDoor = doors.includes(true);
    if (rockCount === 4 || !(hasDoor || this.level.setting.trim)) return 0;
    if (rockCount === 0) return hasDoor && (doors[0] !== doors[2] || doors[1] !== doors[3]) ? SLIM_PIER : 0;
    const isStraight = rockCount === 2 && rocks[0] !== rocks[2];
    const isOneSpace = new Set(spaces).size === 2;
    const along = rocks[0] === rocks[1] ? x : y;
    if (isStraight && isOneSpace && !hasDoor && along % 2 !== 0) return 0;
    return isOneSpace && spaces.includes('hall') && !hasDoor ? this.style.greatPier : SLIM_PIER;
  }

  private classify(x: number, y: number): Space {
    const terrain = this.terrain(x, y);
    if (ROCKS.includes(terrain)) return 'rock';
    if (terrain === 'low roof') return 'low';
    const isTall = (column: number, row: number): boolean =>
      ![...ROCKS, 'low roof'].includes(this.terrain(column, row));
    const isInOpenSquare = AROUND_CORNER.some(([left, top]) =>
      AROUND_CORNER.every(([dx, dy]) => isTall(x + left - dx, y + top - dy)),
    );
    return isInOpenSquare ? 'hall' : 'corridor';
  }
}
