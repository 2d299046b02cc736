import { Vector4 } from '@babylonjs/core/Maths/math.vector';
import { scatter } from '../../../core/content/scatter';
import { type MaterialName, slotsOf, themeNamed } from '../../../core/content/themes';
import { DIRECTIONS, DX, DY, opposite } from '../../../core/sim/direction';
import { type Face, flatFace, type Paint, paintOf, squareAt, UP } from '../architecture/face';
import { Side } from '../architecture/side';
import type { Shaders } from '../shaders/shaders';
import { Chunk } from './chunk';
import { triangulate } from './vertices';

/** A hair narrower than its cell, so that the wall that it replaces hides it. */
const INSET = -0.01;

/** A cell of masonry that can move, as a secret wall does. */
export class Slab {
  private readonly shift = new Vector4();
  private readonly chunk: Chunk<string>;

  constructor(
    shaders: Shaders,
    private readonly theme: string,
  ) {
    this.chunk = new Chunk(shaders.create('terrain', theme).setVector4('shift', this.shift));
  }

  /** Puts it in this frame, faced as that cell's wall is. */
  place(material: MaterialName, x: number, y: number, height: number, lift: number): void {
    const key = [material, x, y, height].join();
    this.shift.set(x, lift, y, 0);
    const paint = paintOf(material, scatter(x, y));
    const { chunk, theme } = this;
    chunk.list(chunk.get(key) ?? chunk.set(key, triangulate(block(height, paint), slotsOf(themeNamed(theme)))));
  }

  flush(): void {
    this.chunk.flush();
  }
}

const block = (height: number, paint: Paint): Face[] => [
  ...DIRECTIONS.map((side) => new Side(DX[side], DY[side], opposite(side)).rectangle(0, 1, 0, height, paint, INSET)),
  flatFace(squareAt(0, 0, height), UP, paint),
];
