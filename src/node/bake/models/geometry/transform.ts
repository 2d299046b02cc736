import { cos, sin } from './scalar';
import { add, along, cross, dot, subtract, times, type Vec } from './vector';

/** Where the three axes and the origin are carried. */
export interface Transform {
  x: Vec;
  y: Vec;
  z: Vec;
  origin: Vec;
}

export const IDENTITY: Transform = { x: [1, 0, 0], y: [0, 1, 0], z: [0, 0, 1], origin: [0, 0, 0] };

export const steer = ({ x, y, z }: Transform, v: Vec): Vec => along(along(times(x, v[0]), y, v[1]), z, v[2]);
export const carry = (transform: Transform, point: Vec): Vec => add(steer(transform, point), transform.origin);

/** `inner` first, then `outer`. */
export function compose(outer: Transform, inner: Transform): Transform {
  const [x, y, z] = [inner.x, inner.y, inner.z].map((axis) => steer(outer, axis));
  return { x, y, z, origin: carry(outer, inner.origin) };
}

/** Rolls the top to the left, then pitches the top forward, then yaws the front to the right. */
export function rotation(pitch: number, yaw: number, roll: number): Transform {
  const rolled: Transform = { ...IDENTITY, x: [cos(roll), sin(roll), 0], y: [-sin(roll), cos(roll), 0] };
  const pitched: Transform = { ...IDENTITY, y: [0, cos(pitch), sin(pitch)], z: [0, -sin(pitch), cos(pitch)] };
  const yawed: Transform = { ...IDENTITY, x: [cos(yaw), 0, -sin(yaw)], z: [sin(yaw), 0, cos(yaw)] };
  return compose(yawed, compose(pitched, rolled));
}

/** A turn about a unit axis. About +x it is a pitch. */
export function swivel(axis: Vec, angle: number): Transform {
  const [x, y, z] = [IDENTITY.x, IDENTITY.y, IDENTITY.z].map((v) =>
    along(along(times(v, cos(angle)), cross(axis, v), sin(angle)), axis, dot(axis, v) * (1 - cos(angle))),
  );
  return { ...IDENTITY, x, y, z };
}

/** The same turn, shifted so that it carries `from` to `to`. */
export const pinned = (turn: Transform, from: Vec, to: Vec): Transform => ({
  ...turn,
  origin: subtract(to, steer(turn, from)),
});
