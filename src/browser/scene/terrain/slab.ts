import type { ShaderMaterial } from '@babylonjs/core/Materials/shaderMaterial';
import { Vector4 } from '@babylonjs/core/Maths/math.vector';
import { scatter } from '../../../core/content/scatter';
import type { Slot } from '../../../core/content/themes';
import { DIRECTIONS, DX, DY, opposite } from '../../../core/sim/direction';
import { type Face, flatFace, type Paint, squareAt, UP } from '../architecture/face';
import { Side } from '../architecture/side';
import type { Shaders } from '../shaders/shaders';
import { Cache } from './cache';
import { PartMesh } from './part-mesh';
import { type Part, triangulate } from './vertices';

/** A hair narrower than its cell, so that the wall that it replaces hides it. */
const INSET = -0.01;

/** A cell of masonry that can move, as a secret wall does. */
export class Slab {
  readonly material: ShaderMaterial;
  private readonly shift = new Vector4();
  private readonly parts = new Cache<string, Part>((part) => part.vertices.length);
  private readonly mesh: PartMesh;

  constructor(shaders: Shaders, theme: string) {
    this.material = shaders.createStone(theme).setVector4('shift', this.shift);
    this.mesh = new PartMesh(this.material);
  }

  /** Puts it in this frame, faced as that cell's wall is. */
  place(slot: Slot, x: number, y: number, height: number, lift: number): void {
    const key = [...Object.values(slot), x, y, height].join();
    this.shift.set(x, lift, y, 0);
    const paint = { material: 'slot', variant: scatter(x, y) };
    const { mesh, parts } = this;
    mesh.list(parts.get(key) ?? parts.set(key, triangulate(block(height, paint), { slot })));
  }

  flush(): void {
    this.mesh.flush();
  }
}

const block = (height: number, paint: Paint): Face[] => [
  ...DIRECTIONS.map((side) => new Side(DX[side], DY[side], opposite(side)).rectangle(0, 1, 0, height, paint, INSET)),
  flatFace(squareAt(0, 0, height), UP, paint),
];
