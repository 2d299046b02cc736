import { clamp } from '../geometry/scalar';
import { carry, compose, IDENTITY, pinned, rotation, steer, swivel, type Transform } from '../geometry/transform';
import { add, along, cross, distance, dot, squareTo, subtract, times, unit, type Vec } from '../geometry/vector';
import type { Offset, Pose } from './pose';

export interface Joint {
  pivot: Vec;
  parent?: string;
  /** The unit axis that it curls about, for a joint that lies askew. */
  hinge?: Vec;
}

export interface Skeleton {
  /** Parents come before their children. */
  joints: Record<string, Joint>;
  /** Only a limb's end is posed. Its two bones bend to follow, and hold it back where they cannot reach. */
  limbs?: [upper: string, lower: string, end: string][];
}

/** These joints and the `root`, which stands at the origin and carries every part that names no other. */
export const rooted = (joints: Skeleton['joints'], limbs?: Skeleton['limbs']): Skeleton => ({
  joints: { root: { pivot: [0, 0, 0] }, ...joints },
  limbs,
});

/** Joints of the right side, and their reflections on the left. */
export function pairedJoints(right: Record<string, Joint>): Record<string, Joint> {
  const left = Object.entries(right).map(([name, { pivot, parent }]) => [
    name.replace('right', 'left'),
    { pivot: [-pivot[0], pivot[1], pivot[2]], parent: parent?.replace('right', 'left') },
  ]);
  return { ...right, ...Object.fromEntries(left) };
}

function displace({ pivot, hinge = IDENTITY.x }: Joint, offset: Offset = {}): Transform {
  const { pitch = 0, yaw = 0, roll = 0, curl = 0, x = 0, y = 0, z = 0, shrink = 0, squash = 0 } = offset;
  const size = 1 - shrink;
  const resized: Transform = { ...IDENTITY, x: [size, 0, 0], y: [0, size * (1 - squash), 0], z: [0, 0, size] };
  const turn = compose(rotation(pitch, yaw, roll), swivel(hinge, curl));
  return pinned(compose(turn, resized), pivot, add(pivot, [x, y, z]));
}

/** Carries one bone on to another of the same length, and its hinge's axis on to the other's. */
function swing([from, to, hinge]: Vec[], [newFrom, newTo, newHinge]: Vec[]): Transform {
  const [bone, newBone] = [unit(subtract(to, from)), unit(subtract(newTo, newFrom))];
  const frame: Transform = { ...IDENTITY, x: newBone, y: newHinge, z: cross(newBone, newHinge) };
  const [x, y, z] = [IDENTITY.x, IDENTITY.y, IDENTITY.z].map((axis) =>
    steer(frame, [dot(axis, bone), dot(axis, hinge), dot(axis, cross(bone, hinge))]),
  );
  return pinned({ ...IDENTITY, x, y, z }, from, newFrom);
}

/** Solves a two-bone limb with the given rest pivots, hung from `body`, whose end wants to be at `goal`. */
function bend([root, middle, tip]: Vec[], body: Transform, goal: Transform): Transform[] {
  const [upper, lower] = [distance(root, middle), distance(middle, tip)];
  const hinge = unit(cross(subtract(middle, root), subtract(tip, root)));
  const [start, wanted] = [carry(body, root), carry(goal, tip)];
  const heading = unit(subtract(wanted, start));
  const reach = clamp(distance(start, wanted), Math.abs(upper - lower) + 1e-3, upper + lower);
  const newHinge = squareTo(steer(body, hinge), heading);
  const run = (upper * upper - lower * lower + reach * reach) / (2 * reach);
  const rise = Math.sqrt(Math.max(upper * upper - run * run, 0));
  const elbow = add(along(start, heading, run), times(cross(heading, newHinge), rise));
  const end = along(start, heading, reach);
  return [
    swing([root, middle, hinge], [start, elbow, newHinge]),
    swing([middle, tip, hinge], [elbow, end, newHinge]),
    pinned(goal, tip, end),
  ];
}

/** The transform that carries each joint's parts from rest into the pose. */
export function place({ joints, limbs = [] }: Skeleton, pose: Pose): Record<string, Transform> {
  const unknown = Object.keys(pose).find((name) => !(name in joints));
  if (unknown) throw new Error(`A pose moves "${unknown}", which is not a joint.`);
  const placed: Record<string, Transform> = {};
  for (const [name, joint] of Object.entries(joints)) {
    placed[name] = compose(joint.parent ? placed[joint.parent] : IDENTITY, displace(joint, pose[name]));
  }
  for (const [upper, lower, end] of limbs) {
    const pivots = [upper, lower, end].map((name) => joints[name].pivot);
    [placed[upper], placed[lower], placed[end]] = bend(pivots, placed[upper], placed[end]);
  }
  return placed;
}
