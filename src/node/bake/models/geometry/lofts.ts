import { Mesh, type Triangle } from './mesh';
import { cos, graph, mix, series, sin, trace } from './scalar';
import { across, along, cross, squareTo, subtract, unit, type Vec } from './vector';

/** Skins rows of points. It faces whoever sees each row run towards +x and the rows climb +y, from +z. */
export function skin(rows: Vec[][]): Mesh {
  const width = rows[0].length;
  const triangles = series(rows.length - 1, (row) =>
    series(width - 1, (column): Triangle[] => {
      const corner = row * width + column;
      return [
        [corner, corner + 1, corner + width + 1],
        [corner, corner + width + 1, corner + width],
      ];
    }),
  );
  return new Mesh(rows.flat(), triangles.flat(2)).welded();
}

export const sheet = (columns: number, rows: number, surface: (u: number, v: number) => Vec): Mesh =>
  skin(trace(rows, (v) => trace(columns, (u) => surface(u, v))));

/** Spins about the y axis a profile of radius, height, radius, height…, listed up its outer side. */
export function lathe(sides: number, profile: number[], arc = 360): Mesh {
  return skin(
    series(profile.length / 2, (index) => {
      const [radius, y] = profile.slice(index * 2);
      return trace(sides, (u): Vec => [radius * sin(arc * (u - 0.5)), y, radius * cos(arc * (u - 0.5))]);
    }),
  );
}

/** A sphere about the origin, with its poles on the y axis. */
export const ball = (radius: number, sides = 8, rings = 5): Mesh =>
  lathe(sides, trace(rings, (t) => [radius * sin(180 * t), -radius * cos(180 * t)]).flat());

/** A flat ring, or with no inner radius a disc, facing +z. */
export const disc = (outer: number, inner = 0, sides = 12): Mesh => lathe(sides, [outer, 0, inner, 0]).turn(90);

/** A ring lying flat about the y axis. */
export function hoop(radius: number, thickness: number, segments = 16, sides = 5): Mesh {
  const section = trace(sides, (t) => [radius + thickness * cos(360 * t), thickness * sin(360 * t)]);
  return lathe(segments, section.flat());
}

/** A link of a chain that runs along y. Every other one is turned across. */
export const link = (index: number, radius: number): Mesh =>
  hoop(radius, 0.34 * radius, 6, 3)
    .turn(90)
    .scale(1, 1.6, 1)
    .turn(0, index % 2 ? 70 : -15);

/** A rivet's head, facing +z. */
export const stud = (radius: number, sides = 5): Mesh => lathe(sides, [radius, 0, 0, radius * 0.6]).turn(90);

/** A capped tube through `path`. A varying radius is given the share of the way along. */
export function tube(path: Vec[], radius: number | ((t: number) => number), sides = 5): Mesh {
  const last = path.length - 1;
  let [side] = across(unit(subtract(path[1], path[0])));
  const rings = path.map((centre, index) => {
    const heading = unit(subtract(path[Math.min(index + 1, last)], path[Math.max(index - 1, 0)]));
    side = squareTo(side, heading);
    const over = cross(heading, side);
    const reach = typeof radius === 'number' ? radius : radius(index / last);
    return trace(sides, (u) => along(along(centre, side, reach * cos(360 * u)), over, reach * sin(360 * u)));
  });
  return skin([trace(sides, () => path[0]), ...rings, trace(sides, () => path[last])]);
}

/** A smooth path of `steps` pieces through the given points. */
export function curve(steps: number, ...through: Vec[]): Vec[] {
  const at = graph(through.map((point, index) => [index / (through.length - 1), ...point]));
  return trace(steps, (t) => at(t) as Vec);
}

/** A point on a body, by angle to the right of its front and by height, lifted off its surface. */
export type Form = (angle: number, y: number, lift?: number) => Vec;

/**
 * A body through rows of `[y, half width, half depth, centre's z]`, with a ridge of height `keel` down its front.
 * Plates and trim laid on one form fit one another.
 */
export function form(sections: number[][], keel = 0): Form {
  const section = graph(sections);
  return (angle, y, lift = 0) => {
    const [width, depth, centre] = section(y);
    const ridge = cos(angle) > 0 ? keel * depth * (1 - Math.abs(sin(angle))) ** 2 : 0;
    return [(width + lift) * sin(angle), y, centre + ridge + (depth + lift) * cos(angle)];
  };
}

type Range = [from: number, to: number];

/** The part of a form between two angles and two heights. */
export function patch(body: Form, angles: Range, heights: Range, columns: number, rows: number, lift = 0): Mesh {
  return sheet(columns, rows, (u, v) => body(mix(...angles, u), mix(...heights, v), lift));
}

export const ALL_ROUND: Range = [-180, 180];
