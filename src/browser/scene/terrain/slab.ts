import type { ShaderMaterial } from '@babylonjs/core/Materials/shaderMaterial';
import { Vector4 } from '@babylonjs/core/Maths/math.vector';
import { scatter } from '../../../core/content/scatter';
import type { Slot } from '../../../core/content/themes';
import { DIRECTIONS, DX, DY, opposite } from '../../../core/sim/direction';
import { type Face, flatFace, type Paint, squareAt, UP } from '../architecture/face';
import { Side } from '../architecture/side';
import type { Shaders } from '../shaders/shaders';
import { Chunk } from './chunk';
import { triangulate } from './vertices';

/** A hair narrower than its cell, so that the wall that it replaces hides it. */
const INSET = -0.01;

/** A cell of masonry that can move, as a secret wall does. */
export class Slab {
  readonly material: ShaderMaterial;
  private readonly shift = new Vector4();
  private readonly chunk: Chunk<string>;

  constructor(shaders: Shaders, theme: string) {
    this.material = shaders.createStone(theme).setVector4('shift', this.shift);
    this.chunk = new Chunk(this.material);
  }

  /** Puts it in this frame, faced as that cell's wall is. */
  place(slot: Slot, x: number, y: number, height: number, lift: number): void {
    const key = [...Object.values(slot), x, y, height].join();
    this.shift.set(x, lift, y, 0);
    const paint = { material: 'slot', variant: scatter(x, y) };
    const { chunk } = this;
    chunk.list(chunk.get(key) ?? chunk.set(key, triangulate(block(height, paint), { slot })));
  }

  flush(): void {
    this.chunk.flush();
  }
}

const block = (height: number, paint: Paint): Face[] => [
  ...DIRECTIONS.map((side) => new Side(DX[side], DY[side], opposite(side)).rectangle(0, 1, 0, height, paint, INSET)),
  flatFace(squareAt(0, 0, height), UP, paint),
];
