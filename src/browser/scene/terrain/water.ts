import { DIRECTIONS, DX, DY } from '../../../core/sim/direction';
import { WATER_LEVEL } from '../../../core/view/figure';
import { Quads } from '../effects/quads';
import type { Shaders } from '../shaders/shaders';

/** The surface of all the water in view. Its banks are terrain. */
export class Water {
  private readonly quads: Quads;

  constructor(shaders: Shaders) {
    this.quads = new Quads(shaders, 'water', 'water');
  }

  add(x: number, y: number, isWater: (x: number, y: number) => boolean): void {
    const banks = DIRECTIONS.map((side) => Number(!isWater(x + DX[side], y + DY[side])));
    this.quads.add(x + 0.5, WATER_LEVEL, y + 0.5, 0, 0, 0, 0, 0, ...banks);
  }

  flush(): void {
    this.quads.flush();
  }
}
