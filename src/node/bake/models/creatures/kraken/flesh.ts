import { closeUp, detailed, made, type Part, smoothed, standIn } from '../../blueprint';
import { coated, glowing, worn } from '../../finish/materials';
import { curve, disc, lathe, tube } from '../../geometry/lofts';
import { mottle } from '../../geometry/noise';
import { ramp, series } from '../../geometry/scalar';
import { add, along, cross, subtract, unit, type Vec } from '../../geometry/vector';

export const FLESH = coated(
  worn([52, 78, 132], 0.95, 0, 7, 0.4),
  worn([58, 140, 146], 0.95, 0, 9, 0.4),
  ({ point, ridge }) => ramp(-0.3, 0.7, mottle(point, 3.5) + ridge),
);
export const PALE = worn([220, 174, 170], 0.85, 0, 12, 0.2);
export const DEEP_LIGHT = glowing([70, 240, 220], 0.8);
const CUP = coated(PALE, worn([130, 44, 70], 0.8, 0, 9, 0), ({ ridge }) => ramp(0.1, -0.3, ridge));
const FOAM = coated(worn([170, 200, 206], 0.6, 0, 9, 0), glowing([120, 190, 220]), () => 0.15);

/** An arm's radius, by the share of the way from its root. */
export const taper = (girth: number, share: number): number => girth * (1.06 - share) ** 0.85;

/** An arm that curls in the plane x = 0, with two rows of suckers on the side that faces +z where it climbs. */
export function arm(through: Vec[], girth: number, suckers: number, farSteps: number): Part[] {
  const radius = (t: number) => taper(girth, t);
  const path = curve(suckers + 1, ...through);
  const cups = series(suckers, (i) => {
    const size = radius((i + 1) / (suckers + 1));
    const inward = unit(cross([1, 0, 0], subtract(path[i + 2], path[i])));
    const out = unit(add(inward, [i % 2 ? 0.5 : -0.5, 0, 0]));
    const seat = along(path[i + 1], out, 0.8 * size);
    return lathe(7, [0.36, 0, 0.46, 0.4, 0.3, 0.44, 0, 0.2]).scale(size).aim(seat, add(seat, out));
  });
  return [
    ...closeUp(
      smoothed(
        detailed(2, made(FLESH, tube(curve(4 * through.length, ...through), radius, 10))),
        detailed(2.5, made(CUP, cups)),
      ),
    ),
    ...standIn(made(FLESH, tube(curve(farSteps, ...through), radius, 5))),
  ];
}

/** Rings on the water round something of the given radius. */
export const ripples = (radius: number): Part[] =>
  closeUp(
    detailed(
      4,
      made(
        FOAM,
        [0, 0.07].map((out) =>
          disc(radius + out + 0.012, radius + out, 24)
            .turn(-90)
            .move(0, 0.006, 0),
        ),
      ),
    ),
  );
