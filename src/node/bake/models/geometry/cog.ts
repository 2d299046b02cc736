import { sheet } from './lofts';
import type { Mesh } from './mesh';
import { cos, sin } from './scalar';

/** A toothed ring about the y axis. */
export function cog(radius: number, bore: number, thickness: number, teeth: number): Mesh {
  const columns = 4 * teeth;
  return sheet(columns, 3, (u, v) => {
    const rim = Math.round(u * columns) % 4 < 2 ? radius : 0.82 * radius;
    const reach = v > 0 && v < 1 ? rim : bore;
    return [reach * sin(360 * u), (v < 0.5 ? -0.5 : 0.5) * thickness, reach * cos(360 * u)];
  });
}
