import type { Scene } from '@babylonjs/core/scene';
import { addedArraysOf, type Painted } from '../../../core/content/added-art';
import { RELIEF_DEPTH } from '../../../core/content/terrain-pack';
import type { Art } from '../../../core/sim/guise';
import type { Setting } from '../../../core/sim/level';
import { isFloor } from '../../../core/sim/tile';
import { type Sheets, uploadSheets } from './sheets';

interface Load {
  readonly arts: readonly Art[];
  readonly done: Promise<unknown>;
  sheets?: Sheets;
}

/** The texture arrays of packs. Only the level's on the stage are kept, and serve each edit of it. */
export class AddedSheets {
  private loads: Load[] = [];

  constructor(private readonly scene: Scene) {}

  async load(setting: Setting): Promise<void> {
    await (this.find(setting) ?? this.begin(setting)).done;
  }

  /** Gives a loaded level's, and frees all others. */
  take(setting: Setting): Sheets {
    const wanted = this.find(setting);
    const spent = this.loads.filter((load) => load !== wanted && load.sheets);
    for (const sheet of spent.flatMap(({ sheets = {} }) => Object.values(sheets))) sheet.dispose();
    this.loads = this.loads.filter((load) => !spent.includes(load));
    return wanted?.sheets ?? {};
  }

  private find(setting: Setting): Load | undefined {
    const wanted = artsOf(setting);
    return this.loads.find(({ arts }) => arts.length === wanted.length && arts.every((art, i) => art === wanted[i]));
  }

  private begin(setting: Setting): Load {
    const arrays = addedArraysOf(setting).map((terrains, index) => loadArray(this.scene, index + 1, terrains));
    const load: Load = {
      arts: artsOf(setting),
      done: Promise.all(arrays).then((each) => {
        load.sheets = Object.assign({}, ...each);
      }),
    };
    this.loads.push(load);
    return load;
  }
}

const artsOf = (setting: Setting): Art[] => addedArraysOf(setting).flatMap((array) => array.map(({ art }) => art));

async function loadArray(scene: Scene, array: number, terrains: readonly Painted[]): Promise<Sheets> {
  const { size } = terrains[0].art;
  const layerBytes = size * size * 4;
  const layers = terrains.reduce((sum, { art }) => sum + art.tiles.length, 0);
  const [albedo, surface] = [0, 1].map(() => new Uint8ClampedArray(layers * layerBytes));
  const cutter = new Cutter(size);
  let at = 0;
  for (const terrain of terrains) {
    const { sheet, heights, tiles, gloss } = terrain.art;
    for (const tile of tiles) {
      albedo.set(await cutter.cut(terrain, sheet, tile), at);
      const relief = heights ? await cutter.cut(terrain, heights, tile) : new Uint8ClampedArray(layerBytes);
      writeSurface(surface.subarray(at, at + layerBytes), relief, size, gloss);
      at += layerBytes;
    }
  }
  cutter.close();
  return uploadSheets(scene, array, size, albedo, surface);
}

/** Cuts tiles from sheets, and decodes each sheet once. */
class Cutter {
  private readonly images = new Map<Uint8Array, ImageBitmap>();

  constructor(private readonly size: number) {}

  async cut({ name, tile: ground }: Painted, png: Uint8Array, tile: number): Promise<Uint8ClampedArray> {
    const { size, images } = this;
    const image = images.get(png) ?? (await createImageBitmap(new Blob([png.slice()])).catch(() => undefined));
    const context = new OffscreenCanvas(size, size).getContext('2d', { willReadFrequently: true });
    if (!image || !context) throw new Error(`A sheet of ${name} could not be decoded`);
    images.set(png, image);
    // A picture's top is north on a floor, but a wall's v runs upward.
    if (!isFloor(ground)) context.setTransform(1, 0, 0, -1, 0, size);
    const columns = image.width / size;
    context.drawImage(image, (tile % columns) * size, Math.floor(tile / columns) * size, size, size, 0, 0, size, size);
    return context.getImageData(0, 0, size, size).data;
  }

  close(): void {
    for (const image of this.images.values()) image.close();
  }
}

/** The slopes along u and v, and gloss, as a theme's baked sheets have them. */
function writeSurface(surface: Uint8ClampedArray, heights: Uint8ClampedArray, size: number, gloss: number): void {
  const last = size - 1;
  const heightAt = (x: number, y: number): number => heights[((y & last) * size + (x & last)) * 4];
  const steepness = (RELIEF_DEPTH / 255) * (size / 2);
  for (let y = 0, at = 0; y < size; y++) {
    for (let x = 0; x < size; x++, at += 4) {
      const du = (heightAt(x - 1, y) - heightAt(x + 1, y)) * steepness;
      const dv = (heightAt(x, y - 1) - heightAt(x, y + 1)) * steepness;
      const scale = 127.5 / Math.sqrt(du * du + dv * dv + 1);
      surface[at] = 127.5 + du * scale;
      surface[at + 1] = 127.5 + dv * scale;
      surface[at + 2] = gloss * 255;
    }
  }
}
