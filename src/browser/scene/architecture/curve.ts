type Point = readonly [depth: number, rise: number];
/** A direction in the plane of the curve: away from the wall, and up. */
export type Slant = readonly [away: number, up: number];

const HAIR = 1e-6;

/** The section of a vault: how far it has risen at each distance from the wall. Beyond its last point it is flat. */
export class Curve {
  /** A multiple of half a cell. */
  readonly reach: number;

  constructor(
    private readonly points: readonly Point[],
    /** Whether its corners are meant, or stand for a smooth arch. */
    readonly isFaceted: boolean,
  ) {
    [this.reach] = points[points.length - 1];
  }

  rise(depth: number): number {
    const [from, to] = this.segment(depth);
    return from[1] + ((to[1] - from[1]) * (depth - from[0])) / (to[0] - from[0]);
  }

  /** The normal of the straight piece at a depth. */
  normal(depth: number): Slant {
    const [from, to] = this.segment(depth);
    const length = Math.hypot(to[0] - from[0], to[1] - from[1]);
    return [(to[1] - from[1]) / length, (from[0] - to[0]) / length];
  }

  /** The step that moves a point one unit clear of the pieces on both sides of it. */
  mitre(depth: number): Slant {
    const [a, b] = [this.normal(depth - HAIR), this.normal(depth + HAIR)];
    const agreement = 1 + a[0] * b[0] + a[1] * b[1];
    return [(a[0] + b[0]) / agreement, (a[1] + b[1]) / agreement];
  }

  /** The length along the curve from the wall, so that courses keep their size. */
  arc(depth: number): number {
    const depths = this.depthsBetween(0, depth);
    return depths
      .slice(1)
      .reduce((sum, to, i) => sum + Math.hypot(to - depths[i], this.rise(to) - this.rise(depths[i])), 0);
  }

  depthsBetween(least: number, most: number): number[] {
    const inner = this.points.map(([depth]) => depth).filter((depth) => depth > least + HAIR && depth < most - HAIR);
    return [least, ...inner, most];
  }

  private segment(depth: number): readonly [Point, Point] {
    const { points } = this;
    const next = points.findIndex((point, i) => i > 0 && point[0] > depth);
    const last = points[points.length - 1];
    return next > 0 ? [points[next - 1], points[next]] : [last, [last[0] + 1, last[1]]];
  }
}

const sampled = (reach: number, riseAt: (depth: number) => number): Curve => {
  const depths = [0, 0.02, 0.07, 0.16, 0.3, 0.5, 0.75, 1, 1.5, 2, 2.5, 3].filter((depth) => depth <= reach);
  return new Curve(
    depths.map((depth) => [depth, riseAt(depth)]),
    false,
  );
};

export const FLAT = new Curve([[0, 0]], true);

/** It leaves the wall upright, and is pointed at any span. */
export const pointed = (reach: number, rise: number): Curve => sampled(reach, (depth) => rise * depth ** 0.58);

export const round = (reach: number, rise: number): Curve =>
  sampled(reach, (depth) => rise * Math.sqrt(1 - (1 - depth / reach) ** 2));

/** Courses that each jut out beyond the one below. */
export const corbelled = (reach: number, steps: number, stepRise: number): Curve => {
  const courses = Array.from({ length: steps }, (_, i): Point[] => [
    [(reach * i) / steps + 0.004, stepRise * (i + 1)],
    [(reach * (i + 1)) / steps, stepRise * (i + 1)],
  ]);
  return new Curve([[0, 0], ...courses.flat()], true);
};

/** A straight slope, then a flat. */
export const haunched = (reach: number, run: number, rise: number): Curve =>
  new Curve(
    [
      [0, 0],
      [run, rise],
      [reach, rise],
    ],
    true,
  );
