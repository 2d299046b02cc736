import { bothSides, closeUp, detailed, made, on, type Part, smoothed, standIn } from '../../blueprint';
import { coated, glowing, VIOLET, worn } from '../../finish/materials';
import { ball, curve, tube } from '../../geometry/lofts';
import { Mesh, type Triangle } from '../../geometry/mesh';
import { dice, noise } from '../../geometry/noise';
import { ramp, series, trace } from '../../geometry/scalar';
import { along, distance, dot, spreadDirection, subtract, unit, type Vec } from '../../geometry/vector';

export const CORTEX: Vec = [0, 0.63, 0];
const SITES = 96;
const FOLD_RADIUS = 0.034;

const FLESH = worn([196, 132, 156], 0.7, 0, 9, 0.1);
const SULCUS = worn([72, 34, 84], 0.5, 0, 9, 0);

/** The right hemisphere, in the direction `way` from its middle: flat to the fissure, and flatter below. */
function lobe([x, y, z]: Vec, size = 1): Vec {
  const across = x > 0 ? 0.19 * x * (1 - 0.16 * z) : 0.035 * x;
  return [0.062 + size * across, CORTEX[1] + size * y * (y > 0 ? 0.19 : 0.11), size * 0.27 * z];
}

/** Walks that cover the hemisphere without crossing, and turn whenever they can. */
function meanders(): Vec[][] {
  const roll = dice(31);
  const free = new Set(series(SITES, (i) => spreadDirection(i, SITES)).filter(([x, y]) => x > -0.42 && y > -0.8));
  const walks: Vec[][] = [];
  for (const start of free) {
    const walk = [start];
    free.delete(start);
    while (walk.length < 7) {
      const here = walk[walk.length - 1];
      const heading = unit(subtract(here, walk[walk.length - 2] ?? here));
      const [next] = [...free]
        .filter((site) => distance(site, here) < 0.47)
        .map((site) => ({ site, cost: Math.abs(dot(heading, unit(subtract(site, here))) - 0.2) + roll(0, 0.5) }))
        .sort((a, b) => a.cost - b.cost);
      if (!next) break;
      walk.push(next.site);
      free.delete(next.site);
    }
    walks.push(walk.length > 1 ? walk : [along(start, [0, 0.6, 0.8], -0.1), along(start, [0, 0.6, 0.8], 0.1)]);
  }
  return walks;
}

function fold(walk: Vec[]): Mesh {
  const path = curve(3 * walk.length - 3, ...walk).map((way) => lobe(unit(way)));
  const beyond = (end: Vec, inner: Vec) => along(end, unit(subtract(end, inner)), 0.7 * FOLD_RADIUS);
  const ended = [beyond(path[0], path[1]), ...path, beyond(path[path.length - 1], path[path.length - 2])];
  const whole = tube(ended, (t) => FOLD_RADIUS * (t > 0 && t < 1 ? 1 : 0.6), 7);
  const isBuried = (corners: Triangle) =>
    dot(unit(whole.facing(corners)), unit(subtract(whole.points[corners[0]], lobe([0, 0, 0])))) < -0.45;
  return new Mesh(
    whole.points,
    whole.triangles.filter((corners) => !isBuried(corners)),
  );
}

/** Folds of flesh over a light, which has its own joints so that it can be drawn in. */
export function cortex(): Part[] {
  const shell = (sides: number, rings: number, size: number) =>
    ball(1, sides, rings)
      .turn(0, 0, 90)
      .warp((way) => lobe(way, size));
  const walks = meanders();
  const shaded = coated(FLESH, worn([128, 66, 140], 0.6, 0, 9), ({ point, normal }) =>
    ramp(0.85, 0.1, dot(normal, unit(subtract(point, CORTEX)))),
  );
  const lumpy = shell(9, 6, 1.1).swell((point) => 0.022 * noise(point, 14));
  const veins = walks
    .slice(0, 9)
    .filter((walk) => walk.length > 4)
    .slice(0, 4)
    .map((walk) =>
      tube(
        trace(2, (t) => lobe(unit(walk[4 * t]), 1.12)),
        (t) => (t === 0.5 ? 0.022 : 0),
        3,
      ),
    );
  return smoothed(
    bothSides(
      on('rightLobe', closeUp(detailed(1.2, made(shaded, walks.map(fold))), made(SULCUS, shell(8, 5, 0.94)))),
      on(
        'rightLobe',
        standIn(
          made(
            coated(FLESH, SULCUS, ({ ridge }) => ramp(0.55, 0.2, ridge)),
            lumpy,
          ),
        ),
      ),
      on('rightLight', closeUp(made(glowing(VIOLET), shell(10, 6, 1.02))), standIn(made(glowing(VIOLET), veins))),
    ),
  );
}
