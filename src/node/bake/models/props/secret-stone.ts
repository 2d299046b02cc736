import type { ThemeName } from '../../../../core/content/themes';
import { type Blueprint, closeUp, detailed, made, moved, on, type Part, reshaped } from '../blueprint';
import { glowing, mossy, worn } from '../finish/materials';
import { sheet } from '../geometry/lofts';
import { mottle, noise } from '../geometry/noise';
import { cos, ramp, sin, trace } from '../geometry/scalar';
import { stroke } from '../geometry/strokes';
import type { Vec } from '../geometry/vector';
import { keyed } from '../motion/pose';

const WALLS: Record<ThemeName, { tint: Vec; moss: number }> = {
  crypt: { tint: [128, 122, 114], moss: 0.55 },
  cistern: { tint: [146, 146, 132], moss: 0.4 },
  ruin: { tint: [172, 146, 108], moss: 0.55 },
  forge: { tint: [92, 92, 102], moss: 0 },
};

/** Sized and tinted as a block of the wall's middle course, but a little proud and askew, and scratched with a coil. */
export function secretStone(theme: ThemeName): Blueprint {
  const { tint, moss } = WALLS[theme];
  const stone = sheet(18, 14, (u, v) => {
    const inset = Math.min(0.25 * Math.min(u, 1 - u), 0.19 * Math.min(v, 1 - v));
    const flat: Vec = [0.25 * (u - 0.5), 0.19 * (v - 0.5), 0];
    const hewn = 0.046 + 0.004 * mottle(flat, 22) - 0.012 * ramp(0.03, 0, inset) * (1 + noise(flat, 14));
    return [flat[0] + 0.003 * noise(flat, 11), flat[1] + 0.003 * noise(flat, 17), inset > 0 ? hewn : 0];
  });
  const coil = stroke(
    trace(16, (t) => [(0.004 + 0.026 * t) * sin(640 * t), (0.004 + 0.026 * t) * cos(640 * t)]).flat(),
    0.0042,
  );
  const set = (...parts: Part[][]) => reshaped((mesh) => mesh.turn(0, 0, 2).move(0.09, 0.515, -0.024), ...parts);
  return {
    parts: [
      ...on(
        'stone',
        set(
          detailed(2, made(mossy(worn(tint, 0.12, 0, 30, 0.3), 9, moss), stone)),
          closeUp(detailed(10, moved([0.02, 0, 0.05], made(glowing([128, 160, 176], 0.1), coil)))),
        ),
      ),
    ],
    skeleton: { joints: { stone: { pivot: [0, 0, 0] } } },
    clips: {
      work: keyed(
        [0, {}],
        [0.25, { stone: { z: -0.005 } }],
        [0.4, { stone: { z: -0.006 } }],
        [1, { stone: { z: -0.021 } }],
      ),
    },
  };
}
