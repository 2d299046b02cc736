import { scatter } from '../../../core/content/scatter';
import { DRESSED, type Face, flatFace, paintOf, squareAt, UP } from './face';
import type { Plan } from './plan';
import type { Side } from './side';

const PIT_DEPTH = 2.6;
const KERB_DEPTH = 0.09;
const BANK_DEPTH = 0.2;

/** The floor of the cell that has these sides, or the walls of the hollow that it has instead. */
export function ground(plan: Plan, sides: readonly Side[]): Face[] {
  const { x, y } = sides[0];
  const terrain = plan.terrain(x, y);
  const edges = sides.filter(({ beyond }) => plan.terrain(beyond.x, beyond.y) !== terrain);
  if (plan.hasStair(x, y)) return [];
  const bank = plan.hasOwnArt({ x, y }) ? { x, y } : DRESSED;
  if (terrain === 'water') return edges.map((side) => fading(side.rectangle(0, 1, -BANK_DEPTH, 0, bank), 0.45, 1));
  if (terrain === 'pit') return [...edges.flatMap(shaft), bottom(x, y)];
  // Each has a shaft of its own, for its leaves to hang against.
  if (terrain === 'trapdoor') return [...sides.flatMap(shaft), bottom(x, y)];
  const isPath = plan.space(x, y) !== 'hall' && terrain !== 'cross' && !plan.hasOwnArt({ x, y });
  return [flatFace(squareAt(x, y, 0), UP, isPath ? paintOf('path', scatter(x, y)) : { x, y })];
}

const shaft = (side: Side): Face[] => [
  side.rectangle(0, 1, -KERB_DEPTH, 0, DRESSED),
  fading(side.rectangle(0, 1, -PIT_DEPTH, -KERB_DEPTH, { x: side.x, y: side.y }), 0, 0.95),
];

/** No light reaches it, but without it the haze would show, and make a wide pit look shallow. */
const bottom = (x: number, y: number): Face =>
  flatFace(squareAt(x, y, -PIT_DEPTH), UP, paintOf('ashlar', scatter(x, y)), 0);

const fading = (face: Face, below: number, above: number): Face => ({
  ...face,
  corners: face.corners.map((corner, i) => ({ ...corner, exposure: i < 2 ? below : above })),
});
