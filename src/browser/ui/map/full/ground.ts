import { scatter } from '../../../../core/content/scatter';
import { TERRAINS, terrainOf } from '../../../../core/content/terrain';
import { disguised, type KnownTerrain } from '../../../../core/play/faced';
import type { Grid } from '../../../../core/sim/grid';
import { terrainId } from '../../../../core/sim/tile';
import { BYTES_PER_CELL, KNOWN } from '../../../../core/view/cell-map';
import type { View } from '../../../../core/view/view';
import type { Dye } from '../added-terrain';
import type { MapWindow } from '../window';

/** Whole cells: those of a window that lie on the level or on its border. */
export interface Patch {
  readonly left: number;
  readonly top: number;
  readonly across: number;
  readonly down: number;
}

/** It is a whole number of blocks across. */
export function patchOf(grid: Grid, { left, top, width, height }: MapWindow, block: number): Patch {
  const extent = (start: number, length: number, cells: number): [number, number] => {
    const first = Math.min(cells, Math.max(-1, Math.floor((start - 1) / block) * block));
    return [first, Math.max(1, Math.min(cells + 1, Math.ceil((start + length + 1) / block) * block) - first)];
  };
  const [[x, across], [y, down]] = [extent(left, width, grid.width), extent(top, height, grid.height)];
  return { left: x, top: y, across, down };
}

const FLOOR = 0x5f_54_47;
const COLOURS: Partial<Record<KnownTerrain, number>> = {
  bedrock: 0x17_12_0f,
  exit: 0x7b_e0_a0,
  stairs: 0x7b_e0_a0,
  'low roof': 0x4b_56_60,
  brick: 0x9c_5f_4c,
  timber: 0x8a_6a_35,
  water: 0x1d_51_75,
  pit: 0x05_07_0c,
};
const TINTS = 16;

/** By a cell's known byte, and then by tint. Fog is clear. */
export function paletteOf(added: readonly Dye[]): Uint32Array {
  const bytes = new Uint8ClampedArray(256 * TINTS * 4);
  const builtIn = TERRAINS.map(({ name }, tile) => ({ tile, colour: COLOURS[disguised(name)] ?? FLOOR }));
  for (const { tile, colour: own } of [...builtIn, ...added]) {
    // All rock is dark, or it would be taken for floor. A pack's colour goes on its facing stones.
    const isRock = disguised(terrainOf(tile).name) === 'bedrock';
    const colour = isRock ? builtIn[0].colour : own;
    for (let tint = 0; tint < TINTS; tint++) {
      // A chequered floor shows the parity of a chase.
      const light = isRock ? 1 : 0.9 + 0.1 * (tint & 1) + tint / 170;
      const pixel = [(colour >> 16) * light, ((colour >> 8) & 255) * light, (colour & 255) * light, 255];
      bytes.set(pixel, ((terrainId(tile) + 1) * TINTS + tint) * 4);
    }
  }
  return new Uint32Array(bytes.buffer);
}

const PALETTE = paletteOf([]);
/** Tints repeat every 32 cells. */
const GRAIN = Uint8Array.from({ length: 1024 }, (_, i) => {
  const [x, y] = [i & 31, i >> 5];
  return (Math.floor((scatter(x, y) * TINTS) / 2) << 1) | ((x + y) & 1);
});

/** A cell's colour, as a word of image data. `known` is 0 in fog, or else one more than the terrain's id. */
export const groundPixel = (known: number, x: number, y: number, palette = PALETTE): number =>
  palette[known * TINTS + GRAIN[((y & 31) << 5) | (x & 31)]];

/** One pixel for each cell of a patch, made again only when the patch or what is known has changed. */
abstract class Bitmap {
  private readonly canvas = document.createElement('canvas');
  private madeFor = '';

  constructor(protected readonly view: View) {}

  of(patch: Patch): HTMLCanvasElement {
    const { knowledge } = this.view;
    const key = JSON.stringify([patch, knowledge.revision, knowledge.looks]);
    if (key === this.madeFor) return this.canvas;
    this.madeFor = key;
    const image = new ImageData(patch.across, patch.down);
    this.fill(new Uint32Array(image.data.buffer), patch);
    if (this.canvas.width !== patch.across) this.canvas.width = patch.across;
    if (this.canvas.height !== patch.down) this.canvas.height = patch.down;
    this.canvas.getContext('2d')?.putImageData(image, 0, 0);
    return this.canvas;
  }

  protected abstract fill(pixels: Uint32Array, patch: Patch): void;
}

/** The colour of each cell's terrain, from the bytes that the 3D view draws. */
export class Ground extends Bitmap {
  private readonly palette = paletteOf(this.view.level.setting.terrains);

  protected fill(pixels: Uint32Array, { left, top, across, down }: Patch): void {
    const { bytes, grid } = this.view.cells;
    for (let y = top, pixel = 0; y < top + down; y++) {
      for (let x = left, at = grid.cell(x, y) * BYTES_PER_CELL + KNOWN; x < left + across; x++, at += BYTES_PER_CELL)
        pixels[pixel++] = groundPixel(bytes[at], x, y, this.palette);
    }
  }
}

const [MIST, DUSK] = new Uint32Array(Uint8Array.of(15, 18, 24, 255, 12, 17, 30, 112).buffer);

/** Mist where the player has not seen, and dusk where they cannot see now. Drawn smoothed, its edges are soft. */
export class Shade extends Bitmap {
  protected fill(pixels: Uint32Array, { left, top, across, down }: Patch): void {
    const { cells, knowledge } = this.view;
    const { width, height } = cells.grid;
    for (let y = top, pixel = 0; y < top + down; y++) {
      for (let x = left, cell = cells.grid.cell(x, y); x < left + across; x++, cell++) {
        const isSeen = x >= -1 && x <= width && y >= -1 && y <= height && cells.isSeen(cell);
        pixels[pixel++] = !isSeen ? MIST : knowledge.isInSight(cell) ? 0 : DUSK;
      }
    }
  }
}
