import { type Blueprint, made, on } from '../blueprint';
import { coated, type Material, OAK, worn } from '../finish/materials';
import type { Mesh } from '../geometry/mesh';
import { type Dice, dice } from '../geometry/noise';
import { rock } from '../geometry/rocks';
import { clamp, mix, ramp, series, sin } from '../geometry/scalar';
import { block, box } from '../geometry/solids';
import type { Vec } from '../geometry/vector';
import type { Offset } from '../motion/pose';

/** Meshes lying flat about the origin, and where they stand before the blow. */
interface Chunk {
  meshes: Mesh[];
  thickness: number;
  start: Vec;
  yaw: number;
  roll: number;
  pitch: number;
}

/** Chunks crumble as they fall, so that what filled a cell ends no higher than this. */
const SCATTER_HEIGHT = 0.065;

function flight(chunk: Chunk, roll: Dice): (t: number) => Offset {
  const [x, y, z] = chunk.start;
  const size = Math.min(0.85, (SCATTER_HEIGHT * roll(0.6, 1)) / chunk.thickness);
  const rest: Vec = [
    mix(x, roll(-0.4, 0.4), 0.7),
    (size * chunk.thickness) / 2,
    Math.min(z + roll(-0.15, 0.1) + y * roll(0.1, 0.5), 0.4),
  ];
  const landing = 0.3 + 0.36 * Math.sqrt(y);
  const [toss, yaw, tumble] = [roll(0.05, 0.25), chunk.yaw + roll(-100, 100), roll() < y ? 180 : 0];
  return (t) => {
    const fall = clamp(t / landing);
    const bounce = sin(180 * clamp((t - landing) / 0.25));
    const travel = 1 - (1 - clamp(t / (landing + 0.25))) ** 2;
    return {
      x: mix(x, rest[0], travel),
      y: mix(y, rest[1], fall * fall) + 4 * toss * y * fall * (1 - fall) + 0.07 * y * bounce,
      z: mix(z, rest[2], travel),
      pitch: mix(chunk.pitch, tumble, fall) + 14 * bounce,
      yaw: mix(chunk.yaw, yaw, travel),
      roll: mix(chunk.roll, 0, fall),
      shrink: (1 - size) * ramp(0, 1, fall),
    };
  };
}

function burst(chunks: Chunk[], material: Material, roll: Dice): Blueprint {
  const byJoint = <T>(values: T[]) => Object.fromEntries(values.map((value, index) => [`chunk${index}`, value]));
  const flights = chunks.map((chunk) => flight(chunk, roll));
  return {
    parts: chunks.flatMap((chunk, index) => on(`chunk${index}`, made(material, chunk.meshes))),
    skeleton: { joints: byJoint(chunks.map(() => ({ pivot: [0, 0, 0] as Vec }))) },
    clips: { work: (t) => byJoint(flights.map((at) => at(t))) },
    scatters: true,
  };
}

/** The wall's own red, with mortar still on some of it. */
const BRICK = coated(worn([104, 68, 54], 0.1, 0, 6), worn([104, 96, 84], 0.05, 0, 14), ({ batch }) => 2 * batch - 0.6);

export function rubble(): Blueprint {
  const roll = dice(12);
  const chunks = series(20, (index): Chunk => {
    const course = Math.floor(index / 4);
    const brick = block(roll(0.26, 0.42), roll(0.11, 0.13), 0.2, roll).move(0, 0, -0.12);
    const shards = [-0.11, 0.11].map((x) =>
      rock([roll(0.06, 0.1), 0.06, roll(0.06, 0.1)], roll, 10).move(x, 0, roll(0.1, 0.16)),
    );
    const start: Vec = [index % 2 ? 0.24 : -0.24, 0.11 + 0.22 * course, index % 4 < 2 ? 0.24 : -0.24];
    const yaw = (start[2] > 0 ? 180 : 0) + roll(-6, 6);
    return { meshes: [brick, ...shards], thickness: 0.13, start, yaw, pitch: 0, roll: 0 };
  });
  return burst(chunks, BRICK, roll);
}

export function splinters(): Blueprint {
  const roll = dice(13);
  const chunks = series(20, (index): Chunk => {
    const strips = series(2, (strip) => {
      const [reach, slant] = [roll(0.26, 0.35), roll(-1.2, 1.2)];
      return box(0.08, 0.035, reach).warp(([x, y, z]) => [x + 0.082 * (strip - 0.5), y, z + slant * x * Math.sign(z)]);
    });
    const start: Vec = [0.19 * ((index % 5) - 2), index % 10 < 5 ? 0.19 : 0.52, index < 10 ? -0.3 : 0.25];
    return { meshes: strips, thickness: 0.035, start, yaw: 0, pitch: 90, roll: roll(-6, 6) };
  });
  return burst(chunks, OAK, roll);
}
