import { type TerrainName, terrainOf } from '../../content/terrain';
import { COMPASS, type Direction } from '../../sim/direction';
import type { Cell, Grid } from '../../sim/grid';
import type { AddedTerrain } from '../../sim/guise';
import { type Arrow, type Edge, edgeKey, type Item, type Plaque, type Spawn, type Usable } from '../../sim/level';
import { hasTerrain, isFloor, SECRET, UNBREAKABLE, wallStrength } from '../../sim/tile';
import type { Attempt } from '../attempt';
import type { Field } from '../field';
import { InputError, quote } from '../input-error';
import { type LevelMap, readCell } from '../level-map';

/** One thing that the file places, from `things` or by a letter of the map. */
export interface Thing {
  readonly kind: string;
  readonly id?: string;
  readonly at: Cell;
  readonly line: () => number | undefined;
}

const TERRAIN_WORDS: Partial<Record<TerrainName, string>> = {
  floor: 'open floor',
  exit: 'an exit',
  water: 'water',
  rough: 'rough ground',
  spikes: 'spikes',
  stairs: 'stairs',
};

/** A level while things are placed on it. It knows what may share a cell; doors are still named by id. */
export class Site {
  readonly grid: Grid;
  readonly tiles: Int32Array;
  readonly doors: (Edge & { id?: string; open: boolean; locked: boolean })[] = [];
  readonly trapdoors: { id?: string; at: Cell; open: boolean }[] = [];
  readonly buttons: (Edge & { opens: Field[]; turns: number })[] = [];
  readonly teleporters: { at: Cell; to: Field }[] = [];
  readonly plaques: Plaque[] = [];
  readonly items: Item[] = [];
  readonly levers: (Edge & { opens: Field[] })[] = [];
  readonly plates: { at: Cell; opens: Field[] }[] = [];
  readonly arrows: Arrow[] = [];
  readonly creatures: Spawn[] = [];
  readonly usables = new Map<number, Usable>();
  readonly named = new Map<string, Thing>();
  readonly start: Cell;
  private readonly layers = new Map<string, Map<number, Thing>>();

  constructor(
    map: LevelMap,
    readonly attempt: Attempt,
    readonly terrains: readonly AddedTerrain[],
  ) {
    this.grid = map.grid;
    this.tiles = map.tiles;
    this.start = map.start;
  }

  fail(thing: Thing, problem: string): never {
    throw new InputError(`${this.describe(thing)} ${problem}`, thing.line());
  }

  name(thing: Thing): void {
    if (thing.id === undefined) return;
    const other = this.named.get(thing.id);
    if (other) this.fail(thing, `has the id ${quote(thing.id)} of ${this.mention(other)}`);
    this.named.set(thing.id, thing);
  }

  /** Puts a thing on the floor, in some layers that each have room for one thing to a cell. */
  lay(thing: Thing, layers: readonly string[]): void {
    if (!isFloor(this.tiles[thing.at])) this.fail(thing, `is in ${this.terrainAt(thing.at)}; it needs floor`);
    for (const layer of layers) this.claim(thing, layer, thing.at);
  }

  /** Puts a thing on the wall at one side of its cell. */
  hang(thing: Thing, side: Direction, usable: Usable): void {
    const { at } = thing;
    if (wallStrength(this.tiles[at]) === UNBREAKABLE) {
      this.fail(thing, 'is in a bedrock wall; "at" is the cell in front of it');
    }
    this.offer(thing, { at, side }, usable);
    if (!wallStrength(this.tiles[this.grid.next(at, side)])) {
      this.fail(thing, `has no wall to hang on to the ${COMPASS[side]}`);
    }
  }

  readFloor(field: Field, noun: string): Cell {
    const cell = readCell(field, this.grid);
    return isFloor(this.tiles[cell])
      ? cell
      : field.fail(`the ${noun} at ${this.where(cell)} is in ${this.terrainAt(cell)}`);
  }

  /** Takes a cell for a body or a crate. */
  fill(thing: Thing, cell: Cell): void {
    if (cell === this.start) this.fail(thing, "overlaps the player's start");
    this.claim(thing, 'solid', cell);
  }

  /** Makes a thing what the player uses from a cell in a direction. */
  offer(thing: Thing, { at, side }: Edge, usable: Usable): void {
    const other = this.take(thing, 'usable', edgeKey(at, side));
    const edge = (): string => `the ${COMPASS[side]} side of ${this.where(at)}`;
    if (other) this.fail(thing, `overlaps ${this.mention(other)}: ${edge()} has room for one usable thing`);
    if (this.tiles[this.grid.next(at, side)] & SECRET) {
      this.fail(thing, `covers a secret wall: ${edge()} has room for one usable thing`);
    }
    this.usables.set(edgeKey(at, side), usable);
  }

  terrainAt(cell: Cell): string {
    const { name, strength } = terrainOf(this.tiles[cell]);
    const added = this.terrains.find(({ tile }) => hasTerrain(this.tiles[cell], tile));
    if (added) return quote(added.name);
    return strength ? `a ${name} wall` : (TERRAIN_WORDS[name] ?? `a ${name}`);
  }

  where(cell: Cell): string {
    return `[${this.grid.point(cell).join(', ')}]`;
  }

  private claim(thing: Thing, layer: string, cell: Cell): void {
    const other = this.take(thing, layer, cell);
    if (other === thing) this.fail(thing, `crosses itself at ${this.where(cell)}`);
    if (other) this.fail(thing, `overlaps ${this.mention(other)}`);
  }

  private take(thing: Thing, layer: string, key: number): Thing | undefined {
    const taken = this.layers.get(layer) ?? new Map<number, Thing>();
    this.layers.set(layer, taken);
    const other = taken.get(key);
    taken.set(key, thing);
    return other;
  }

  private describe(thing: Thing): string {
    return `the ${thing.kind} at ${this.where(thing.at)}`;
  }

  private mention(thing: Thing): string {
    const line = thing.line();
    return line === undefined ? this.describe(thing) : `${this.describe(thing)} (line ${line})`;
  }
}
