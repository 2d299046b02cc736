import { DIRECTIONS, type Direction, DX, DY } from '../sim/direction';
import { type Link, ROOM_HEIGHT, ROOM_WIDTH, type Room } from './room';

export interface Neighbour {
  readonly room: Room;
  readonly direction: Direction;
}

/** The rooms of a map in their rows and columns, before it is known which are joined. */
export class Lattice {
  readonly columns: number;
  readonly rows: number;
  private readonly slots: Room[] = [];

  /** A map that is smaller than a room gets one that is cut down to fit. */
  constructor(
    private readonly width: number,
    private readonly height: number,
    private readonly depth: number,
  ) {
    this.columns = Math.max(1, Math.floor((width - 1) / ROOM_WIDTH));
    this.rows = Math.max(1, Math.floor((height - 1) / ROOM_HEIGHT));
    for (let row = 0; row < this.rows; row++) {
      for (let column = 0; column < this.columns; column++) this.put(column, row, 1);
    }
  }

  get rooms(): Room[] {
    return [...new Set(this.slots)];
  }

  /** Makes a lair of the four rooms from here, unless one of them is in a lair already. */
  mergeLair(column: number, row: number): Room | undefined {
    if ([0, 1, 2, 3].some((i) => this.at(column + (i & 1), row + (i >> 1))?.role !== 'side')) return undefined;
    return this.put(column, row, 2);
  }

  neighbours(room: Room): Neighbour[] {
    const found = new Map<Room, Direction>();
    for (let y = room.box.top; y <= room.box.bottom; y += ROOM_HEIGHT) {
      for (let x = room.box.left; x <= room.box.right; x += ROOM_WIDTH) {
        for (const direction of DIRECTIONS) {
          const other = this.at((x - 1) / ROOM_WIDTH + DX[direction], (y - 1) / ROOM_HEIGHT + DY[direction]);
          if (other && other !== room) found.set(other, direction);
        }
      }
    }
    return Array.from(found, ([other, direction]) => ({ room: other, direction }));
  }

  private at(column: number, row: number): Room | undefined {
    return column >= 0 && column < this.columns ? this.slots[row * this.columns + column] : undefined;
  }

  private put(column: number, row: number, span: number): Room {
    const box = {
      left: column * ROOM_WIDTH + 1,
      top: row * ROOM_HEIGHT + 1,
      right: Math.min(this.width - 1, (column + span) * ROOM_WIDTH) - 1,
      bottom: Math.min(this.height - 1, (row + span) * ROOM_HEIGHT) - 1,
    };
    const role = span > 1 ? 'lair' : 'side';
    const room: Room = { box, role, depth: this.depth, distance: 0, links: [], entry: 0, goal: 0, moves: [] };
    for (let i = 0; i < span * span; i++)
      this.slots[(row + Math.floor(i / span)) * this.columns + column + (i % span)] = room;
    return room;
  }
}

/** In rooms, along the rows and columns. */
export const apart = ({ box: a }: Room, { box: b }: Room): number =>
  Math.abs(a.left - b.left) / ROOM_WIDTH + Math.abs(a.top - b.top) / ROOM_HEIGHT;

export function join(from: Room, { room: to, direction }: Neighbour, kind: Link['kind']): Link {
  const link = { from, to, direction, kind, at: 0 };
  from.links.push(link);
  to.links.push(link);
  return link;
}
