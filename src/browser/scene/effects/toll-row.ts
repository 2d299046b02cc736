import { RawTexture } from '@babylonjs/core/Materials/Textures/rawTexture';
import type { Scene } from '@babylonjs/core/scene';
import { DX, DY } from '../../../core/sim/direction';
import type { View } from '../../../core/view/view';
import type { Shaders } from '../shaders/shaders';
import { Quads } from './quads';
import { paintTokens, TOKENS } from './toll-tokens';

/** In the usual field of view: at the far edge of the cell ahead, so that it is clear of that cell's own mark. */
const AHEAD = 1.42;
const RADIUS = 0.068;

/** The row of tokens that stands on the floor ahead: each warning, and then the deeds that it is for. */
export class TollRow {
  /** How much wider than usual the view is. The row keeps its place on the screen, or the HUD would cover it. */
  spread = 1;
  private readonly quads: Quads;

  constructor(scene: Scene, shaders: Shaders) {
    const { data, width, height } = paintTokens();
    shaders.share({ tokens: RawTexture.CreateRGBATexture(data, width, height, scene) });
    this.quads = new Quads(shaders, 'sprite', 'toll');
  }

  place({ eye, foresight: { tolls, facing } }: View): void {
    const tokens = tolls.flatMap(({ warning, deeds }) => [warning, ...deeds]);
    const ahead = AHEAD / this.spread;
    tokens.forEach((token, index) => {
      const right = (2 * index + 1 - tokens.length) * RADIUS;
      const [x, y] = [eye.x + DX[facing] * ahead - DY[facing] * right, eye.y + DY[facing] * ahead + DX[facing] * right];
      this.quads.add(x, RADIUS, y, TOKENS.indexOf(token), RADIUS, RADIUS, 0, TOKENS.length, 1, 1, 1, 1);
    });
  }

  flush(): void {
    this.quads.flush();
  }
}
