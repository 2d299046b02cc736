import { add, type Face, GLOWING, type Paint, paintOf, scale, UP } from './face';
import { chamfered, moulding, type Section, squared } from './moulding';
import type { Plan } from './plan';
import type { Side } from './side';

const FOOTING: Section = [
  [0, 0.035, 0.55],
  [0.05, 0.035, 1],
  [0.075, 0, 1],
];
const CORNICE: Section = [
  [-0.09, 0, 0.35],
  [-0.03, 0.05, 0.9],
  [0.02, 0.05, 1],
  [0.04, 0, 1],
];
const STRING_COURSE: Section = [
  [-0.021, -0.002, 0.7],
  [-0.012, 0.028, 1],
  [0.012, 0.028, 1],
  [0.021, -0.002, 0.7],
];
const ARCHIVOLT = squared(0.075, 0.05);
const FRAME = chamfered(0.07, 0.08);
/** The `band` material has a dado from v = 0 and a frieze from v = 0.5. */
const BAND = { height: 0.28, frieze: 0.5, proud: 0.012 };
/** A tall wall is built in storeys, each with a window in every other bay. */
const STOREY = { first: 1.9, height: 2.6, sill: 0.6, window: 1.3 };
const ARCH = { radius: 0.86, stones: 7 };

const course = (side: Side, height: number, section: Section): Face[] =>
  moulding(
    [0, 1].map((along) => ({ at: side.point(along, height), across: UP, out: side.inward })),
    section,
    side.index,
  );

const hasArcade = ({ style }: Plan): boolean => style.drop > ARCH.radius;
const friezeOf = (plan: Plan): number => plan.hallSpring - (hasArcade(plan) ? plan.style.drop : 0.06) - BAND.height;

/** The floors of a hall's upper storeys. */
function storeysOf(plan: Plan): number[] {
  const floors: number[] = [];
  for (let floor = STOREY.first; floor + STOREY.sill + STOREY.window < friezeOf(plan); floor += STOREY.height)
    floors.push(floor);
  return floors;
}

/** The lower edges of a wall's dado and friezes, from the floor up. */
const bandsOf = (plan: Plan, { x, y }: Side): number[] =>
  plan.space(x, y) === 'hall' ? [0, ...storeysOf(plan).map((floor) => floor - BAND.height - 0.09), friezeOf(plan)] : [];

function band(side: Side, bottom: number, inset: number): Face {
  const face = side.rectangle(0, 1, bottom, bottom + BAND.height, paintOf('band'), inset);
  const v = bottom > 0 ? BAND.frieze : 0;
  return { ...face, corners: face.corners.map((corner) => ({ ...corner, v: corner.v - bottom + v })) };
}

/** The bands alone, to lie over a wall that has been cut for a niche. */
export const bandsOver = (plan: Plan, side: Side): Face[] =>
  bandsOf(plan, side).map((bottom) => band(side, bottom, BAND.proud));

/** A whole wall, with no stone behind its bands: a software renderer shades even what is hidden. */
export function bandedWall(plan: Plan, side: Side, top: number, paint: Paint): Face[] {
  const bands = bandsOf(plan, side);
  const stone = [...bands, top].flatMap((to, i) => {
    const from = i === 0 ? 0 : bands[i - 1] + BAND.height;
    return from < to ? [side.rectangle(0, 1, from, to, paint)] : [];
  });
  return [...bands.map((bottom) => band(side, bottom, 0)), ...stone];
}

/** Where a hall's wall meets its vault. */
export const cornice = (plan: Plan, side: Side): Face[] => course(side, plan.hallSpring + 0.03, CORNICE);

/** The mouldings on a wall of rock. */
export function wallTrim(plan: Plan, side: Side): Face[] {
  if (plan.space(side.x, side.y) !== 'hall') return course(side, 0, FOOTING);
  const { hallSpring, style } = plan;
  const isBay = plan.isWalled(side.shifted(side.index % 2 === 0 ? 1 : -1), 'hall');
  const friezeAt = friezeOf(plan);
  const faces = [...course(side, BAND.height, STRING_COURSE), ...course(side, friezeAt, STRING_COURSE)];
  if (hasArcade(plan)) faces.push(...course(side, friezeAt + BAND.height, STRING_COURSE));
  if (hasArcade(plan) && isBay) faces.push(...halfArch(side, hallSpring - style.drop));
  for (const floor of storeysOf(plan)) {
    faces.push(...course(side, floor, CORNICE));
    if (isBay && plan.level.setting.skylights && side.index % 4 < 2)
      faces.push(...halfWindow(side, floor + STOREY.sill));
  }
  return faces;
}

/** The middle of a side's bay, and the way from there into the side. */
const bayOf = ({ index }: Side): [middle: number, away: number] => (index % 2 === 0 ? [1, -1] : [0, 1]);

function halfArch(side: Side, spring: number): Face[] {
  const [middle, away] = bayOf(side);
  const stations = Array.from({ length: ARCH.stones + 1 }, (_, i) => {
    const angle = (i / ARCH.stones) * (Math.PI / 2);
    const across = add(scale(side.lengthwise, away * Math.cos(angle)), UP, Math.sin(angle));
    return { at: add(side.point(middle, spring), across, ARCH.radius), across, out: side.inward };
  });
  return moulding(stations, ARCHIVOLT, 0.03, paintOf('rib'));
}

function halfWindow(side: Side, sill: number): Face[] {
  const [middle, away] = bayOf(side);
  const [jamb, head] = [middle + (away * STOREY.window) / 2, sill + STOREY.window];
  const pane = side.rectangle(middle, jamb, sill, head, paintOf('window'), BAND.proud);
  const corners = pane.corners.map((corner, i) => ({
    ...corner,
    u: i % 3 ? 0.5 + away / 2 : 0.5,
    v: i >> 1,
    exposure: GLOWING,
  }));
  const frame = pane.corners.map(({ at }, i) => ({
    at,
    across: add(scale(side.lengthwise, i % 3 ? away : 0), UP, i < 2 ? -1 : 1),
    out: side.inward,
  }));
  return [{ ...pane, corners }, ...moulding(frame, FRAME, 0)];
}
