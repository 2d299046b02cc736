import { Color4 } from '@babylonjs/core/Maths/math.color';
import { DEFAULT_THEME, slotsOf, THEMES } from '../../core/content/themes';
import { createByteTexture } from './byte-texture';
import type { Kit } from './kit';
import { CREATURE } from './models/lighting';
import { QUALITIES } from './picture';
import { RADIANS, Renderer } from './renderer';
import { type Beat, routineAt } from './routine';
import { type Tableau, tableauOf } from './tableau';

export interface Showcase {
  /** Loads a kind of creature, and draws it from then on. */
  show(kind: string): Promise<void>;
  /** `yaw` is in degrees, and at 0 it faces the viewer. It goes through its routine, and this returns the clip. */
  draw(yaw: number, now: number): string;
  /** The canvas cannot be used again. */
  dispose(): void;
}

const FOV = 32 * RADIANS;
const PITCH = -13;
const WALL_HEIGHT = 1;

/** One creature alone on a clear background. Throws if the browser has no WebGL2. It follows the canvas's CSS size. */
export function createShowcase(canvas: HTMLCanvasElement): Showcase {
  const context = canvas.getContext('webgl2', { antialias: false });
  if (!context) throw new Error('This browser has no WebGL2');
  const renderer = new Renderer(canvas, context, QUALITIES.high, new Color4(0, 0, 0, 0));
  const { kit, scene } = renderer;
  const [warmMap, coolMap] = [0, 1].map(() => createByteTexture(scene, new Uint8Array(4), 1, 1));
  kit.shaders.share({ warmMap, coolMap });
  let wanted: Tableau | undefined;
  let shown: Tableau | undefined;
  let since: number | undefined;

  return {
    async show(kind) {
      const tableau = tableauOf(kind);
      wanted = tableau;
      const models = tableau.pieces.map(({ model }) => model);
      await Promise.all([kit.loadModels(models), tableau.habitat === 'wall' && kit.loadTheme(DEFAULT_THEME)]);
      if (wanted !== tableau) return;
      kit.useTheme(DEFAULT_THEME);
      shown = tableau;
      since = undefined;
      await scene.whenReadyAsync();
    },

    draw(yaw, now) {
      if (!shown || context.isContextLost()) return 'idle';
      const { pieces } = shown;
      since ??= now;
      const beat = routineAt(now - since, (clip) => pieces.some(({ model }) => kit.models.get(model)?.hasClip(clip)));
      // The camera goes round the model, and takes the lights with it.
      const bearing = -yaw * RADIANS;
      warmMap.update(lampTexel(bearing + 0.9, 96, 90));
      coolMap.update(lampTexel(bearing - 1.9, 62, 255));
      setOut(kit, shown, beat);
      const { reach, height, foot } = extentOf(kit, shown);
      const half = Math.max(height * 0.55 + reach * 0.2, (reach * 1.08) / renderer.fitCanvas());
      const away = half / Math.tan(FOV / 2) + reach * 0.4;
      const eye = { x: 0.5 + Math.sin(bearing) * away, y: 0.5 - Math.cos(bearing) * away };
      const pose = {
        yaw: 180 - yaw,
        pitch: PITCH,
        roll: 0,
        height: foot + height * 0.44 - away * Math.tan(PITCH * RADIANS),
      };
      renderer.render(eye, pose, FOV, now);
      return beat.clip;
    },

    dispose() {
      wanted = shown = undefined;
      renderer.dispose();
      // A browser allows few contexts, and past its limit drops the oldest, which is the game's.
      context.getExtension('WEBGL_lose_context')?.loseContext();
    },
  };
}

/** A texel of the light map, laid out as in `bake-cell.ts`. */
const lampTexel = (bearing: number, brightness: number, alpha: number): Uint8Array =>
  Uint8Array.of(128 + 127 * Math.sin(bearing), 128 - 127 * Math.cos(bearing), brightness, alpha);

function setOut(kit: Kit, { habitat, pieces }: Tableau, { clip, phase }: Beat): void {
  if (habitat === 'wall')
    kit.stonework(DEFAULT_THEME).slab.place(slotsOf(THEMES[DEFAULT_THEME]).ashlar, 0, 0, WALL_HEIGHT, 0);
  for (const piece of pieces) {
    kit.models.get(piece.model)?.add({ ...piece, clip, phase }, 0, CREATURE);
    if (habitat === 'water') kit.decals.ripples(piece, piece.size * 0.62);
    else if (habitat !== 'wall') kit.decals.shadow(piece, piece.size * piece.scale * 0.3, []);
  }
}

/** How far the tableau reaches from its middle, and upward from its foot. */
function extentOf({ models }: Kit, { pieces, size }: Tableau): Record<'reach' | 'height' | 'foot', number> {
  const reaches = pieces.map(({ x, y, scale }) => Math.hypot(x - 0.5, y - 0.5) + 0.3 * scale);
  const heights = pieces.map(({ model }) => models.get(model)?.height ?? 0);
  return { reach: Math.max(size * 0.56, ...reaches), height: Math.max(...heights), foot: pieces[0].lift };
}
