import { type Blueprint, chiselled, closeUp, detailed, made, moved, reshaped, standIn } from '../../blueprint';
import { BRONZE, coated, ROPE, SOOT, worn } from '../../finish/materials';
import { ball, hoop, lathe, sheet, tube } from '../../geometry/lofts';
import type { Mesh } from '../../geometry/mesh';
import { dice, noise } from '../../geometry/noise';
import { cos, ramp, series, sin } from '../../geometry/scalar';
import { blade, block, box } from '../../geometry/solids';
import { coals } from '../fire';
import { leaf } from '../foliage';
import { chain, pendant } from '../ironwork';
import { MARBLE, SANDSTONE } from './palette';

export function cresset(): Blueprint {
  const roll = dice(2);
  const steps = series(3, (i) =>
    box(0.06 + 0.014 * i, 0.04, 0.06 + 0.055 * i).move(0, 0.67 + 0.04 * i, 0.03 + 0.027 * i),
  );
  const bowl = lathe(12, [0.036, 0.77, 0.022, 0.788, 0.062, 0.812, 0.078, 0.845, 0.088, 0.85, 0.07, 0.852]);
  const scorched = coated(BRONZE, SOOT, ({ point }) => 0.25 * ramp(0.82, 0.86, point[1]));
  return {
    parts: [
      ...chiselled(made(SANDSTONE, steps, box(0.11, 0.3, 0.024).move(0, 0.77, 0.008))),
      ...moved([0, 0, 0.13], detailed(2, made(scorched, bowl)), moved([0, 0.85, 0], coals(0.07, roll))),
    ],
  };
}

/** A bowl of fire on three rods. */
export function censer(): Blueprint {
  const bowl = lathe(10, [0, -0.66, 0.018, -0.64, 0.012, -0.62, 0.09, -0.59, 0.13, -0.54, 0.145, -0.535, 0.12, -0.532]);
  const rod = tube(
    [
      [0, -0.11, 0],
      [0, -0.54, 0.135],
    ],
    0.006,
    3,
  );
  return pendant(
    BRONZE,
    0.6,
    chain(BRONZE, [0, -0.02, 0], [0, -0.11, 0]),
    detailed(
      2,
      made(
        coated(BRONZE, SOOT, () => 0.6),
        bowl,
        rod.around(3),
      ),
    ),
    moved([0, -0.535, 0], coals(0.12, dice(4))),
  );
}

export function sun(): Blueprint {
  const ray = blade([0, -0.03, 0.028, -0.01, 0, 0.1, -0.028, -0.01], 0.04, 0.05);
  const rays = series(16, (i) =>
    ray
      .scale(1, i % 2 ? 0.65 : 1, 1)
      .move(0, 0.125, 0.028)
      .turn(0, 0, 22.5 * i),
  );
  const flatRays = series(16, (i) =>
    leaf([0, 0.02, 0.04], [0, i % 2 ? 0.19 : 0.225, 0.04], 0.05, [0, 0, 1]).turn(0, 0, 22.5 * i),
  );
  // Two stones of the ring have fallen.
  const ring = series(10, (i) =>
    lathe(2, [0.29, 0, 0.285, 0.045, 0.24, 0.045, 0.23, 0.01], 28.5)
      .turn(90)
      .turn(0, 0, 30 * i - 20),
  );
  const eye = ball(0.02, 6, 3).scale(1.1, 0.35, 0.6).move(0.04, 0.02, 0.066);
  const brow = ball(0.032, 6, 3).scale(1, 0.25, 0.5).turn(0, 0, -8).move(0.04, 0.045, 0.062);
  const nose = blade([0, -0.022, 0.018, -0.016, 0, 0.06, -0.018, -0.016], 0.045, 0.05).move(0, -0.005, 0.068);
  const mouth = ball(0.032, 6, 3).scale(1, 0.25, 0.4).move(0, -0.052, 0.063);
  const ochre = worn([196, 134, 66], 0.1, 0, 14);
  return {
    parts: moved(
      [0, 1.02, 0],
      detailed(1.5, made(worn([82, 122, 126], 0.1, 0, 9), lathe(16, [0.25, 0, 0.245, 0.02, 0.12, 0.022]).turn(90))),
      detailed(2, made(SANDSTONE, ring, lathe(14, [0.112, 0.02, 0.108, 0.045, 0.07, 0.064, 0, 0.072]).turn(90))),
      closeUp(chiselled(made(ochre, rays))),
      standIn(made(ochre, flatRays)),
      closeUp(made(ochre, brow.pair(), nose), made(worn([92, 66, 46], 0.1, 0, 14), eye.pair(), mouth)),
    ),
  };
}

/** A length of fluted column, with a broken top. */
function drum(height: number): Mesh {
  return sheet(24, 4, (u, v) => {
    const radius = v === 0 || v === 1 ? 0 : Math.round(24 * u) % 2 ? 0.057 : 0.066;
    const [x, z] = [radius * sin(360 * u), radius * cos(360 * u)];
    return [x, ramp(0.25, 0.75, v) * (height + 0.4 * x + 0.014 * noise([x, height, z], 18)), z];
  });
}

export function column(): Blueprint {
  const roll = dice(12);
  const base = [block(0.15, 0.04, 0.14, roll).move(0, 0.02, 0), lathe(12, [0.062, 0.04, 0.074, 0.052, 0.062, 0.07])];
  const capital = made(MARBLE, lathe(10, [0, 0, 0.046, 0, 0.062, 0.04]), box(0.13, 0.03, 0.125).move(0, 0.055, 0));
  return {
    parts: chiselled(
      moved([-0.23, 0, 0.075], made(MARBLE, base), detailed(2, made(MARBLE, drum(0.26).move(0, 0.06, 0)))),
      detailed(2, made(MARBLE, drum(0.25).turn(0, 4, -90).move(-0.09, 0.062, 0.085))),
      reshaped((mesh) => mesh.turn(0, 0, 152).move(0.31, 0.075, 0.075), capital),
    ),
  };
}

export function bell(): Blueprint {
  const outside = [0.12, -0.58, 0.132, -0.572, 0.1, -0.525, 0.078, -0.45, 0.07, -0.38, 0.05, -0.35, 0, -0.342];
  const inside = [0, -0.37, 0.056, -0.4, 0.085, -0.52, 0.12, -0.58];
  const clapper = lathe(6, [0, -0.625, 0.022, -0.6, 0.007, -0.57, 0.005, -0.38]);
  const rope = sheet(4, 14, (u, v) => {
    const [angle, radius] = [360 * u + 600 * v, 0.012 + 0.004 * cos(720 * u)];
    return [radius * sin(angle), -0.31 + 0.3 * v, radius * cos(angle)];
  });
  return pendant(
    BRONZE,
    2,
    detailed(2, made(BRONZE, lathe(14, outside), lathe(14, inside), clapper)),
    detailed(3, made(ROPE, rope)),
    closeUp(
      made(BRONZE, hoop(0.024, 0.008, 8, 4).turn(90).move(0, -0.325, 0), hoop(0.099, 0.005, 14, 3).move(0, -0.52, 0)),
    ),
  );
}
