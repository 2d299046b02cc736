import { series } from './scalar';
import { carry, rotation } from './transform';
import { across, add, along, cross, subtract, times, unit, type Vec } from './vector';

export type Triangle = [number, number, number];

/** Bare geometry. Every method returns a new mesh. */
export class Mesh {
  constructor(
    readonly points: Vec[],
    readonly triangles: Triangle[],
  ) {}

  warp(shift: (point: Vec, index: number) => Vec): Mesh {
    return new Mesh(this.points.map(shift), this.triangles);
  }

  move(x: number, y: number, z: number): Mesh {
    return this.warp((point) => add(point, [x, y, z]));
  }

  turn(pitch: number, yaw = 0, roll = 0): Mesh {
    const turn = rotation(pitch, yaw, roll);
    return this.warp((point) => carry(turn, point));
  }

  scale(x: number, y = x, z = x): Mesh {
    const scaled = this.warp((point) => [point[0] * x, point[1] * y, point[2] * z]);
    return x * y * z < 0 ? scaled.insideOut() : scaled;
  }

  /** Stands the mesh at `from`, with its +y towards `to`. */
  aim(from: Vec, to: Vec): Mesh {
    const y = unit(subtract(to, from));
    const [x] = across(y);
    return this.warp((point) => carry({ x, y, z: cross(x, y), origin: from }, point));
  }

  /** Flattens whatever lies below a height, as if it rested there. */
  floored(height = 0): Mesh {
    return this.warp(([x, y, z]) => [x, Math.max(y, height), z]);
  }

  insideOut(): Mesh {
    return new Mesh(
      this.points,
      this.triangles.map(([a, b, c]) => [a, c, b]),
    );
  }

  /** The mesh and its reflection from right to left. */
  pair(): Mesh[] {
    return [this, this.scale(-1, 1, 1)];
  }

  /** Copies spaced evenly about the y axis. */
  around(count: number): Mesh[] {
    return series(count, (index) => this.turn(0, (360 * index) / count));
  }

  /** Outward, and as long as twice the triangle's area. */
  facing([a, b, c]: Triangle): Vec {
    return cross(subtract(this.points[b], this.points[a]), subtract(this.points[c], this.points[a]));
  }

  normals(): Vec[] {
    const sums = this.points.map((): Vec => [0, 0, 0]);
    for (const triangle of this.triangles) {
      const facing = this.facing(triangle);
      for (const corner of triangle) sums[corner] = add(sums[corner], facing);
    }
    return sums.map(unit);
  }

  /** Pushes each point out along its normal. */
  swell(amount: (point: Vec) => number): Mesh {
    const normals = this.normals();
    return this.warp((point, index) => along(point, normals[index], amount(point)));
  }

  /** Joins coincident points, which closes seams and poles, and drops the triangles that this collapses. */
  welded(): Mesh {
    const points: Vec[] = [];
    const known = new Map<string, number>();
    const renamed = this.points.map((point) => {
      const key = times(point, 1e5).map(Math.round).join();
      const index = known.get(key) ?? points.push(point) - 1;
      known.set(key, index);
      return index;
    });
    const triangles = this.triangles.map(([a, b, c]): Triangle => [renamed[a], renamed[b], renamed[c]]);
    return new Mesh(
      points,
      triangles.filter(([a, b, c]) => a !== b && b !== c && c !== a),
    );
  }

  /** Turns the open border inward, so that a sheet reads as a plate of that thickness. */
  rimmed(depth: number): Mesh {
    const edges = this.triangles.flatMap(([a, b, c]) => [
      [a, b],
      [b, c],
      [c, a],
    ]);
    const present = new Set(edges.map(String));
    const count = this.points.length;
    const rim = edges
      .filter(([a, b]) => !present.has(`${b},${a}`))
      .flatMap(([a, b]): Triangle[] => [
        [b, a, a + count],
        [b, a + count, b + count],
      ]);
    return new Mesh([...this.points, ...this.swell(() => -depth).points], [...this.triangles, ...rim]);
  }

  /** The reverse of a sheet, which culling would otherwise leave open. */
  lining(depth: number): Mesh {
    return this.swell(() => -depth).insideOut();
  }
}
