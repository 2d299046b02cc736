import { scatter } from '../../../core/content/scatter';
import { between } from '../../../core/view/places';
import type { Position } from '../../../core/view/sight';
import type { Slant } from './curve';
import { DOWN, DRESSED, type Face, flatFace, paintOf, unit, type Vector } from './face';
import { moulding, type Section } from './moulding';
import type { Roof } from './roof';

/** Round a cell from its north-west corner, through the middles of its sides. */
const RIM = [0, 0, 0.5, 0, 1, 0, 1, 0.5, 1, 1, 0.5, 1, 0, 1, 0, 0.5];
const NUDGE = 1 / 16;

const rimOf = (x: number, y: number): Position[] =>
  Array.from({ length: 8 }, (_, i) => ({ x: x + RIM[2 * i], y: y + RIM[2 * i + 1] }));

/** The roof over a cell. It can fold only on the lines from the centre to the rim, and may have ribs on its folds. */
export function vault(roof: Roof, x: number, y: number, groin?: Section): Face[] {
  const centre = { x: x + 0.5, y: y + 0.5 };
  const rim = rimOf(x, y);
  const folds = rim.filter((end) => isFold(roof, centre, end));
  const panels =
    folds.length === 0 ? [rim.filter((_, i) => i % 2 === 0)] : rim.map((point, i) => [centre, point, rim[(i + 1) % 8]]);
  return [
    ...panels.flatMap((panel) => web(roof, panel, x, y)),
    ...(groin ? folds.flatMap((end) => rib(roof, end, centre, groin)) : []),
  ];
}

export function isFold(roof: Roof, from: Position, to: Position): boolean {
  const { x, y } = between(from, to, 0.5);
  const [dx, dy] = [(to.y - from.y) * NUDGE, (from.x - to.x) * NUDGE];
  return roof.depth(x + dx, y + dy) + roof.depth(x - dx, y - dy) !== 2 * roof.depth(x, y);
}

/** A rib under the roof, over a line along which the depth changes evenly. */
export function rib(roof: Roof, from: Position, to: Position, section: Section): Face[] {
  const [start, end] = [roof.depth(from.x, from.y), roof.depth(to.x, to.y)];
  if (start > end) return rib(roof, to, from, section);
  const length = Math.hypot(to.x - from.x, to.y - from.y);
  const [dx, dy] = [(to.x - from.x) / length, (to.y - from.y) / length];
  const stations = roof.stops(from, to).map((share) => {
    const { x, y } = between(from, to, share);
    const depth = start + (end - start) * share;
    const [away, up] = start === end ? [0, -1] : roof.curve.mitre(depth);
    const steepness = (end - start) / length;
    const out: Vector = [dx * away * steepness, up, dy * away * steepness];
    const at: Vector = [x, roof.height(depth), y];
    return { at, across: [dy, 0, -dx] as Vector, out: steepness < 1 ? unit(out) : out };
  });
  const along = start === end ? Math.min(from.x + from.y, to.x + to.y) : roof.curve.arc(start);
  return moulding(stations, section, along, paintOf('rib'));
}

/** The masonry over a panel that does not fold, in strips that follow the curve. */
function web(roof: Roof, panel: readonly Position[], cellX: number, cellY: number): Face[] {
  const mean = (axis: 'x' | 'y'): number => panel.reduce((sum, point) => sum + point[axis], 0) / panel.length;
  const [x, y] = [mean('x'), mean('y')];
  const dx = Math.round((roof.depth(x + NUDGE, y) - roof.depth(x, y)) / NUDGE);
  const dy = Math.round((roof.depth(x, y + NUDGE) - roof.depth(x, y)) / NUDGE);
  const { curve } = roof;
  const depthOf = (point: Position): number => roof.depth(point.x, point.y);
  if ((dx === 0 && dy === 0) || curve.rise(Math.min(...panel.map(depthOf))) === curve.rise(curve.reach)) {
    const points = panel.map((point): Vector => [point.x, roof.heightAt(point), point.y]);
    return [flatFace(points, DOWN, roof.space === 'low' ? DRESSED : paintOf('ceiling'), 0.78)];
  }
  const isLined = roof.space === 'corridor' && !curve.isFaceted;
  const paint = paintOf(isLined ? 'ceiling' : 'vault', scatter(dx === 0 ? cellX : cellY, 0));

  const depths = curve.depthsBetween(Math.min(...panel.map(depthOf)), Math.max(...panel.map(depthOf)));
  /** The ends of the panel's chord at one depth. */
  const chord = (depth: number): Position[] => {
    const crossings = panel.flatMap((from, i) => {
      const to = panel[(i + 1) % panel.length];
      const share = (depth - depthOf(from)) / (depthOf(to) - depthOf(from));
      return share >= 0 && share <= 1 ? [between(from, to, share)] : [];
    });
    crossings.sort((a, b) => (dx === 0 ? a.x - b.x : a.y - b.y));
    return [crossings[0], crossings[crossings.length - 1]];
  };
  const row = (depth: number, [away, up]: Slant) =>
    chord(depth).map((end) => ({
      at: [end.x, roof.height(depth), end.y] as Vector,
      normal: unit([dx * away, up, dy * away]),
      u: dx === 0 ? end.x : end.y,
      v: curve.arc(depth),
      exposure: betweenRibs(dx === 0 ? end.x : end.y),
    }));
  return depths.slice(1).map((to, i) => {
    const [lower, upper] = [depths[i], to].map((depth) =>
      row(depth, curve.isFaceted ? curve.normal((depths[i] + to) / 2) : curve.mitre(depth)),
    );
    return { corners: [...lower, upper[1], upper[0]], paint };
  });
}

/** Great arches stand on even grid lines, and shade the masonry beside them. */
const betweenRibs = (along: number): number => 1 - 0.34 * Math.abs((along % 2) - 1);
