import { scatter } from '../../../core/content/scatter';
import { type Face, unit, type Vector } from './face';
import { AROUND_CORNER, CORRIDOR_SPRING, type Plan } from './plan';
import type { Tier } from './style';

const CHAMFER = 0.028;
const FACETS = { square: 8, round: 12 };

/** The pier on the north-west corner of a cell. */
export function pier(plan: Plan, x: number, y: number): Face[] {
  const halfWidth = plan.pier(x, y);
  if (halfWidth === 0) return [];
  const { style, hallSpring } = plan;
  const spaces = AROUND_CORNER.map(([dx, dy]) => plan.space(x + dx, y + dy));
  const isInHall = spaces.includes('hall');
  const capitalTop = isInHall && !spaces.includes('corridor') ? hallSpring - style.drop : CORRIDOR_SPRING;
  // The shaft goes on above its capital until the vault has taken it in.
  const hallTop = hallSpring + style.vaults.hall.rise(spaces.includes('rock') ? halfWidth : 3) + 0.05;
  const top = isInHall ? hallTop : CORRIDOR_SPRING + style.vaults.corridor.rise(halfWidth);
  const rings = [capitalTop, top].map((height) => [height, -0.015, 1] as const);
  const shift = Math.floor(scatter(x, y) * 4) / 4;
  const isBuried = (angle: number): boolean => spaces[(Math.floor(angle / (Math.PI / 2)) + 5) & 3] === 'rock';

  return [...style.pier(capitalTop), { shape: 'square', material: 'dressed', rings } as const].flatMap((tier) => {
    const step = (2 * Math.PI) / FACETS[tier.shape];
    return Array.from({ length: FACETS[tier.shape] }, (_, i) => i)
      .filter((i) => !(isBuried((i - 0.1) * step) && isBuried((i + 0.1) * step)))
      .flatMap((i) => facet(tier, i, halfWidth, [x, shift, y]));
  });
}

/** One upright strip of a tier, counted clockwise from north. `origin` has the texture's shift for its height. */
function facet({ shape, material, rings }: Tier, index: number, halfWidth: number, [x, shift, y]: Vector): Face[] {
  const step = (2 * Math.PI) / FACETS[shape];
  const edgeOf = (radius: number, way: number) => {
    const angle = (index + (shape === 'round' ? way / 2 : 0)) * step;
    const [nx, ny] = [Math.sin(angle), -Math.cos(angle)];
    if (shape === 'round')
      return { nx, ny, reach: radius, offset: 0, u: (angle / Math.PI) * (halfWidth > 0.12 ? 0.5 : 0.25) };
    // Odd facets are the chamfers.
    const [reach, half] =
      index % 2 ? [(2 * radius - CHAMFER) / Math.SQRT2, CHAMFER / Math.SQRT2] : [radius, radius - CHAMFER];
    return { nx, ny, reach, offset: way * half, u: 0.375 + (index % 4) / 8 + way * half };
  };
  return rings.slice(1).map((upper, i) => {
    const lower = rings[i];
    const corners = [lower, lower, upper, upper].map(([height, proud, exposure], corner) => {
      const { nx, ny, reach, offset, u } = edgeOf(halfWidth + proud, corner % 3 ? 1 : -1);
      const at: Vector = [x + nx * reach - ny * offset, height, y + ny * reach + nx * offset];
      const rise = upper[0] - lower[0];
      const normal = unit([nx * rise, lower[1] - upper[1], ny * rise]);
      return { at, normal, u, v: height + (rise < 0.03 ? -proud : 0) + shift, exposure };
    });
    return { corners, paint: { material, variant: 0 } };
  });
}
