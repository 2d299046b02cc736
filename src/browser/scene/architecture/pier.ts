import { scatter } from '../../../core/content/scatter';
import { DRESSED, type Face, unit, type Vector } from './face';
import { AROUND_CORNER, CORRIDOR_SPRING, type Plan } from './plan';

/** Heights, each with how far it stands proud of the shaft, and its exposure. */
type Profile = readonly (readonly [height: number, proud: number, exposure: number])[];

const CHAMFER = 0.028;

const plinth: Profile = [
  [0, 0.04, 0.55],
  [0.16, 0.04, 1],
  [0.22, 0, 0.8],
];
const capital = (top: number): Profile => [
  [top - 0.16, 0, 0.6],
  [top - 0.07, 0.04, 0.85],
  [top, 0.04, 1],
  [top + 0.02, -0.015, 0.7],
];

/** The pier on the north-west corner of a cell. */
export function pier(plan: Plan, x: number, y: number): Face[] {
  const halfWidth = plan.pier(x, y);
  if (halfWidth === 0) return [];
  const spaces = AROUND_CORNER.map(([dx, dy]) => plan.space(x + dx, y + dy));
  const isInHall = spaces.includes('hall');
  const capitalTop = isInHall && !spaces.includes('corridor') ? plan.hallSpring - 0.22 : CORRIDOR_SPRING;
  // The shaft goes on above its capital until the vault has taken it in.
  const top = isInHall ? plan.hallSpring + (spaces.includes('rock') ? 0.42 : 2.3) : CORRIDOR_SPRING + 0.14;
  const profile = [...plinth, ...capital(capitalTop), [top, -0.015, 1] as const];
  const shift = Math.floor(scatter(x, y) * 4) / 4;

  const faces: Face[] = [];
  for (let facet = 0; facet < 8; facet++) {
    // Even facets are the chamfers, each within one cell; odd ones span two.
    const cells = [facet >> 1, ((facet + 1) >> 1) & 3];
    if (cells.every((cell) => spaces[cell] === 'rock')) continue;
    const angle = ((facet - 1) * Math.PI) / 4;
    const [nx, ny] = [Math.sin(angle), -Math.cos(angle)];
    const ringOf = ([height, proud, exposure]: Profile[number]) => {
      const radius = halfWidth + proud;
      const [reach, half] =
        facet % 2 ? [radius, radius - CHAMFER] : [(2 * radius - CHAMFER) / Math.SQRT2, CHAMFER / Math.SQRT2];
      return [-half, half].map((offset) => ({
        at: [x + nx * reach - ny * offset, height, y + ny * reach + nx * offset] as Vector,
        u: 0.25 + (facet % 5) / 8 + offset,
        v: height - proud + shift,
        exposure,
      }));
    };
    for (let i = 1; i < profile.length; i++) {
      const rise = profile[i][0] - profile[i - 1][0];
      const normal = unit([nx * rise, profile[i - 1][1] - profile[i][1], ny * rise]);
      const corners = [...ringOf(profile[i - 1]), ...ringOf(profile[i]).reverse()];
      faces.push({ corners: corners.map((corner) => ({ ...corner, normal })), paint: DRESSED });
    }
  }
  return faces;
}
