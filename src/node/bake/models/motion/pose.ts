import { graph, series } from '../geometry/scalar';

/** Degrees about the joint's pivot, cells, and the shares of its size and of its height that are lost. */
const CHANNELS = ['pitch', 'yaw', 'roll', 'curl', 'x', 'y', 'z', 'shrink', 'squash'] as const;

export type Offset = Partial<Record<(typeof CHANNELS)[number], number>>;

/** How each joint departs from rest, within its parent. Whatever is left out is at rest. */
export type Pose = Record<string, Offset>;

/** A pose for each moment from 0 to 1. */
export type Motion = (t: number) => Pose;

function combine(poses: Pose[], reduce: (values: number[]) => number): Pose {
  const joints = [...new Set(poses.flatMap(Object.keys))];
  const offset = (joint: string) =>
    Object.fromEntries(CHANNELS.map((channel) => [channel, reduce(poses.map((pose) => pose[joint]?.[channel] ?? 0))]));
  return Object.fromEntries(joints.map((joint) => [joint, offset(joint)]));
}

export const together = (...poses: Pose[]): Pose => combine(poses, (values) => values.reduce((a, b) => a + b));
export const partly = (pose: Pose, share: number): Pose => combine([pose], ([value]) => value * share);

/** The pose, with each joint of the left side mirroring its fellow on the right. */
export function mirrored(pose: Pose): Pose {
  const left = Object.entries(pose)
    .filter(([name]) => name.startsWith('right'))
    .map(([name, { x = 0, yaw = 0, roll = 0, ...rest }]) => [
      name.replace('right', 'left'),
      { ...rest, x: -x, yaw: -yaw, roll: -roll },
    ]);
  return { ...Object.fromEntries(left), ...pose };
}

/** Poses the joints `name0`, `name1`… */
export const numbered = (name: string, count: number, offset: (index: number) => Offset): Pose =>
  Object.fromEntries(series(count, (index) => [`${name}${index}`, offset(index)]));

/** Passes smoothly through each pose at its moment. */
export function keyed(...keys: [moment: number, pose: Pose][]): Motion {
  const poses = keys.map(([, pose]) => pose);
  return (t) => combine(poses, (values) => graph(values.map((value, key) => [keys[key][0], value]))(t)[0]);
}

export function layered(...motions: Motion[]): Motion {
  return (t) => together(...motions.map((motion) => motion(t)));
}
