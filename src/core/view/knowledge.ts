import { DX, DY } from '../sim/direction';
import type { Cell } from '../sim/grid';
import { type Level, wholeOf } from '../sim/level';
import type { CellMap } from './cell-map';
import { type Ground, type KnowledgeData, packGround, type Thing, unpackGround } from './knowledge-data';
import { centreOf } from './places';
import { isDoor } from './props';
import { castSight, type Position, SIGHT_RADIUS } from './sight';
import type { Snapshot, Stance } from './snapshot';

/** Within so many cells, waking creatures and the doors and plates already found are known through walls. */
const EARSHOT = 7;
export const NOTE_LENGTH = 80;

const HEARD = ['plate', 'trapdoor'];
/** The terrain tells of the first two, the third must not be told of, and a bomb is soon gone. */
const UNREMEMBERED = ['spikes', 'scree', 'secret-stone', 'bomb'];
const HUNG = ['lever', 'button', 'plaque'];

/** What the player has seen of a level, as it was when they saw it, and what they have written on its map. */
export class Knowledge {
  /** Goes up whenever `save` would give something new. */
  revision = 0;
  /** Goes up whenever what is in sight may have changed. */
  looks = 0;
  things: readonly Thing[] = [];
  /** By index in the level: where each was last perceived. */
  creatures: ReadonlyMap<number, Stance> = new Map();
  /** The creatures and parts that are perceived now. */
  present: ReadonlySet<number> = new Set();
  notes: ReadonlyMap<Cell, string> = new Map();
  /** Packing reads every cell, so it is done again only when one has changed. */
  private ground?: Ground;
  private sight = new Set<Cell>();
  private eye: Position = { x: 0, y: 0 };

  constructor(
    private readonly level: Level,
    private readonly cells: CellMap,
  ) {}

  save(): KnowledgeData {
    const { things, creatures, notes } = this;
    this.ground ??= packGround(this.cells, this.level.tiles);
    return { ...this.ground, things, creatures: [...creatures], notes: [...notes] };
  }

  restore(data: KnowledgeData): void {
    unpackGround(data, this.cells, this.level.tiles);
    this.ground = undefined;
    this.things = data.things;
    this.creatures = new Map(data.creatures);
    this.notes = new Map(data.notes);
    this.revision++;
  }

  /** A blank note is no note. */
  write(cell: Cell, text: string): void {
    const note = [...text.replace(/\s+/g, ' ').trim()].slice(0, NOTE_LENGTH).join('');
    const others = [...this.notes].filter(([at]) => at !== cell);
    this.notes = new Map(note ? [...others, [cell, note]] : others);
    this.revision++;
  }

  isInSight(cell: Cell): boolean {
    return this.sight.has(cell);
  }

  /** Whether a thing, or a model of one, is known as it is now. */
  perceives(thing: Omit<Thing, 'phase'>): boolean {
    const gap = this.gapTo(thing);
    if (gap > SIGHT_RADIUS + 1) return false;
    const isHeard = gap <= EARSHOT && (isDoor(thing) || HEARD.includes(thing.model));
    return this.cellsOf(thing).some((cell) => this.sight.has(cell) || (isHeard && this.cells.isSeen(cell)));
  }

  /** The cells under a creature, or under one part of it. */
  cellsUnder(creature: number, { x, y }: Position): Cell[] {
    const { grid, creatures } = this.level;
    const { size } = creatures[creature];
    return grid.square(grid.cell(Math.round(x - size / 2), Math.round(y - size / 2)), size);
  }

  /** Sight is all round, so turning reveals nothing. Gates are lattices, and do not stop it. */
  look(snapshot: Snapshot): void {
    this.looks++;
    this.eye = snapshot.eye;
    this.sight = this.sightFrom(snapshot.eye);
    if ([...this.sight].filter((cell) => this.cells.reveal(cell)).length > 0) {
      this.ground = undefined;
      this.revision++;
    }
    const before = this.things.filter((thing) => this.perceives(thing));
    const now = this.thingsIn(snapshot).filter((thing) => this.perceives(thing));
    if (differ(before, now)) {
      this.things = [...this.things.filter((thing) => !this.perceives(thing)), ...now];
      this.revision++;
    }
    this.lookAtCreatures(snapshot);
  }

  /** Learns afresh all that is out of the fog, from a snapshot of the whole level. */
  survey(whole: Snapshot): void {
    const { cells } = this;
    const isSeen = (cell: Cell): boolean => cells.isSeen(cell);
    for (let cell = 0; cell < cells.grid.cellCount; cell++) if (isSeen(cell)) cells.know(cell, cells.trueId(cell));
    this.ground = undefined;
    this.things = this.thingsIn(whole).filter((thing) => this.cellsOf(thing).some(isSeen));
    this.creatures = new Map([...whole.creatures].filter(([each, at]) => this.cellsUnder(each, at).some(isSeen)));
    this.revision++;
  }

  private lookAtCreatures({ creatures }: Snapshot): void {
    const { level } = this;
    const isInSight = ([creature, at]: [number, Stance]): boolean =>
      this.gapTo(at) <= 2 * SIGHT_RADIUS && this.cellsUnder(creature, at).some((cell) => this.sight.has(cell));
    const isHeard = ([creature, at]: [number, Stance]): boolean =>
      !at.isAsleep && this.gapTo(at) - (level.creatures[creature].size - 1) / 2 <= EARSHOT;
    const isPerceived = (entry: [number, Stance]): boolean => isHeard(entry) || isInSight(entry);
    const wholes = new Set([...creatures].filter(isPerceived).map(([creature]) => wholeOf(level, creature)));
    const now = [...creatures].filter(([creature]) => wholes.has(wholeOf(level, creature)));
    const before = [...this.creatures].filter((entry) => wholes.has(wholeOf(level, entry[0])) || isPerceived(entry));
    this.present = new Set(now.map(([creature]) => creature));
    if (!differ(before, now)) return;
    const known = new Map(this.creatures);
    for (const [creature] of before) known.delete(creature);
    for (const [creature, stance] of now) known.set(creature, stance);
    this.creatures = known;
    this.revision++;
  }

  /** A mapped level is a puzzle, and only its secret walls hide anything. */
  private sightFrom(eye: Position): Set<Cell> {
    const { grid, setting } = this.level;
    const sight = new Set<Cell>();
    if (!setting.mapped || this.cells.secret.size > 0) castSight(this.cells, eye, (cell) => sight.add(cell));
    for (let y = Math.floor(eye.y) - SIGHT_RADIUS; setting.mapped && y < eye.y + SIGHT_RADIUS; y++)
      for (let x = Math.floor(eye.x) - SIGHT_RADIUS; x < eye.x + SIGHT_RADIUS; x++)
        if (grid.contains(x, y) && !this.cells.secret.has(grid.cell(x, y))) sight.add(grid.cell(x, y));
    return sight;
  }

  private gapTo({ x, y }: Position): number {
    return Math.max(Math.abs(x - this.eye.x), Math.abs(y - this.eye.y));
  }

  /** A door is seen from both sides, and what hangs on a wall only from the front. */
  cellsOf({ model, x, y, yaw }: Omit<Thing, 'phase'>): Cell[] {
    const ways = isDoor({ model }) ? [0.5, -0.5] : [HUNG.includes(model) ? 0.5 : 0];
    const side = Math.round(yaw / 90) & 3;
    return ways.map((way) => this.level.grid.cell(Math.floor(x + DX[side] * way), Math.floor(y + DY[side] * way)));
  }

  private thingsIn({ fixtures, crates }: Snapshot): Thing[] {
    return [
      ...fixtures
        .filter(({ model }) => !UNREMEMBERED.includes(model))
        .map(({ model, x, y, yaw, travel = 0 }) => ({ model, x, y, yaw, phase: travel })),
      ...crates.map((cell) => ({ model: 'crate', ...centreOf(this.level.grid, cell), yaw: 0, phase: 0 })),
    ];
  }
}

const differ = (a: unknown, b: unknown): boolean => JSON.stringify(a) !== JSON.stringify(b);
