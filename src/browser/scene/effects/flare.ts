import type { RawTexture } from '@babylonjs/core/Materials/Textures/rawTexture';
import type { Scene } from '@babylonjs/core/scene';
import type { CellMap } from '../../../core/view/cell-map';
import { distance } from '../../../core/view/places';
import { castSight, type Position } from '../../../core/view/sight';
import { createByteTexture } from '../byte-texture';
import { MAP_SIDE, slotOf } from '../light/light-map';
import type { Shaders } from '../shaders/shaders';
import type { Tint } from './quads';
import type { Point } from './sprites';

/** The one light that is not baked. Of all that ask for it in a frame, the brightest at the eye has it. */
export class Flare {
  private best = { worth: 0, at: { x: 0, y: 0, height: 0 }, tint: [0, 0, 0] as Tint, strength: 0 };
  private readonly reached = new Uint8Array(MAP_SIDE * MAP_SIDE * 4);
  private readonly flareMap: RawTexture;

  constructor(
    scene: Scene,
    private readonly shaders: Shaders,
  ) {
    this.flareMap = createByteTexture(scene, this.reached, MAP_SIDE, MAP_SIDE);
    shaders.share({ flareMap: this.flareMap });
  }

  offer(at: Point, tint: Tint, strength: number, eye: Position): void {
    const worth = strength / (4 + distance(at, eye) ** 2);
    if (worth > this.best.worth) this.best = { worth, at, tint, strength };
  }

  /** Keeps this frame's light to the cells that it can see. */
  confine(cells: CellMap): void {
    const { at, strength } = this.best;
    const { grid } = cells;
    if (strength === 0) return;
    this.reached.fill(0);
    if (grid.contains(Math.floor(at.x), Math.floor(at.y))) {
      castSight(cells, at, (cell) => {
        if (!cells.isWall(cell)) this.reached[slotOf(grid.x(cell), grid.y(cell)) * 4] = 255;
      });
    }
    this.flareMap.update(this.reached);
  }

  flush(): void {
    const { at, tint, strength } = this.best;
    this.shaders.flare.set(at.x, at.height, at.y, strength);
    // Tints are as seen on the screen, and light is linear.
    this.shaders.flareTint.set(tint[0] ** 1.5, tint[1] ** 1.5, tint[2] ** 1.5, 0);
    this.best = { ...this.best, worth: 0, strength: 0 };
  }
}
