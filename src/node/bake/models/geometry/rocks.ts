import { skin } from './lofts';
import { Mesh } from './mesh';
import { type Dice, noise } from './noise';
import { clamp, series } from './scalar';
import { faceOn, type Plane } from './solids';
import { carry, rotation } from './transform';
import {
  add,
  along,
  blend,
  distance,
  dot,
  length,
  mean,
  spreadDirection,
  squareTo,
  subtract,
  unit,
  type Vec,
} from './vector';

interface Facet {
  normal: Vec;
  corners: Vec[];
}

/** The faces of an uneven solid that roughly fills an ellipsoid. */
function facets(radii: Vec, count: number, roll: Dice): Facet[] {
  const spin = rotation(roll(0, 360), roll(0, 360), 0);
  const planes = series(count, (index): Plane => {
    const jitter = series(3, () => roll(-0.2, 0.2)) as Vec;
    const way = unit(add(carry(spin, spreadDirection(index, count)), jitter));
    const slope = way.map((part, axis) => part / radii[axis]) as Vec;
    return { normal: unit(slope), offset: roll(0.86, 0.94) / length(slope) };
  });
  return planes
    .map((plane) => ({ normal: plane.normal, corners: faceOn(plane, planes) }))
    .filter(({ corners }) => corners.length > 2);
}

/** Closes loops, listed from the outermost in, over a last point. */
const cap = (loops: Vec[][], peak: Vec): Mesh =>
  skin([...loops, loops[0].map(() => peak)].map((loop) => [...loop, loop[0]]));

function joined(meshes: Mesh[]): Mesh {
  const points = meshes.flatMap((mesh) => mesh.triangles.flat().map((corner) => mesh.points[corner]));
  return new Mesh(
    points,
    series(points.length / 3, (index) => [3 * index, 3 * index + 1, 3 * index + 2]),
  ).welded();
}

/** A stone whose faces are a little hollowed or humped, as if it had been knapped. */
export function rock(radii: Vec, roll: Dice, count = 12): Mesh {
  const faces = facets(radii, count, roll).map(({ normal, corners }) => {
    const peak = blend(mean(corners), corners[0], roll(0, 0.4));
    return cap([corners], along(peak, normal, distance(peak, corners[1]) * roll(-0.08, 0.2)));
  });
  return joined(faces);
}

const CRACK_STEP = 0.085;
const CRACK_HALF_WIDTH = 0.012;

/** Depends on the point alone, so that the two sides of a crack stray together. */
const stray = (point: Vec): Vec =>
  along(point, series(3, (axis) => noise(add(point, [axis, 2 * axis, 0]), 7)) as Vec, 0.02);

function jagged(corners: Vec[]): Vec[] {
  return corners.flatMap((corner, index) => {
    const next = corners[(index + 1) % corners.length];
    const steps = Math.ceil(distance(corner, next) / CRACK_STEP);
    return series(steps, (step) => stray(blend(corner, next, step / steps)));
  });
}

/** A crust of `count` slabs, and the core that shows at the bottom of the cracks between them. */
export function crackedRock(radii: Vec, count: number, roll: Dice): { slabs: Mesh[]; core: Mesh } {
  const faces = facets(radii, count, roll).map(({ normal, corners }) => {
    const [rim, centre, height] = [jagged(corners), mean(corners), roll(0.035, 0.065)];
    const loop = (inset: (point: Vec) => number, lift: (point: Vec) => number) =>
      rim.map((point) =>
        along(blend(point, centre, clamp(inset(point) / distance(point, centre), 0, 0.7)), normal, lift(point)),
      );
    const gap = (point: Vec) => CRACK_HALF_WIDTH * (1 + 0.7 * noise(point, 4));
    const foot = loop(gap, () => -0.008);
    const lip = loop(gap, () => 0.4 * height);
    const tilt = squareTo(series(3, () => roll(-1, 1)) as Vec, normal);
    const top = (point: Vec) => height * (1 + 3 * dot(subtract(point, centre), tilt));
    const shoulder = loop(() => roll(0.025, 0.07), top);
    return {
      slab: cap([foot, lip, shoulder], mean(shoulder)),
      bed: cap([rim], along(centre, normal, -0.02)),
    };
  });
  return { slabs: faces.map(({ slab }) => slab), core: joined(faces.map(({ bed }) => bed)) };
}
