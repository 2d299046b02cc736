import { MeshoptEncoder } from 'meshoptimizer';
import { type Clip, type Model, POSITION_SCALE } from '../../../core/content/model';
import type { Blueprint } from './blueprint';
import { openness } from './finish/occlusion';
import { type Piece, paint, type Vertex } from './finish/paint';
import { simplify } from './finish/simplify';
import { dice } from './geometry/noise';
import { mix, trace } from './geometry/scalar';
import { place, rooted } from './motion/skeleton';

await MeshoptEncoder.ready;

/** The most triangles in each level of detail. */
export interface Budget {
  near: number;
  far: number;
}

const MAX_JOINTS = 20;
/** Twenty intervals put a frame on every twentieth of a clip, where blows land. */
const INTERVALS = 20;
/** Even a buried vertex keeps this much light, since a pose may uncover it. */
const LEAST_LIGHT = 0.22;

const bytesOf = (array: ArrayBufferView) => new Uint8Array(array.buffer, array.byteOffset, array.byteLength);
/** Steps too fine to see are rounded away, because they do not deflate. */
const rounded = (value: number, step: number) => Math.round(value / step) * step + 0;
const toBytes = (values: number[], step: number) => bytesOf(Uint8ClampedArray.from(values, (v) => rounded(v, step)));

/** Numbers the vertices in the order of their first use, after ordering triangles for the GPU's vertex cache. */
function gather(pieces: Piece[], numbers: Map<Vertex, number>): number[] {
  return pieces.flatMap(({ vertices, indices }) => {
    if (indices.length === 0) return [];
    const ordered = indices.slice();
    const [renamed] = MeshoptEncoder.reorderMesh(ordered, true, false);
    const byNewName = new Map([...renamed].map((name, index) => [name, vertices[index]]));
    return [...ordered].map((name) => {
      const vertex = byNewName.get(name) as Vertex;
      if (!numbers.has(vertex)) numbers.set(vertex, numbers.size);
      return numbers.get(vertex) as number;
    });
  });
}

function lightOn(vertices: Vertex[], indices: number[], joints: string[], scatters = false): number[] {
  if (!scatters) return openness(vertices, indices);
  const byJoint = joints.map((joint) =>
    openness(
      vertices,
      indices.filter((index) => vertices[index].joint === joint),
    ),
  );
  return vertices.map(({ joint }, index) => byJoint[joints.indexOf(joint)][index]);
}

function animate(blueprint: Blueprint, joints: string[]): Pick<Model, 'poses' | 'clips'> {
  const { skeleton = rooted({}), clips: motions = {} } = blueprint;
  const posed = Object.entries(motions).map(([name, motion]) => [name, trace(INTERVALS, motion)] as const);
  const frames: number[][] = [];
  const clips: Record<string, Clip> = {};
  for (const [name, poses] of Object.entries({ idle: [motions.work?.(0) ?? {}], ...Object.fromEntries(posed) })) {
    clips[name] = { first: frames.length, count: poses.length };
    for (const pose of poses) {
      const placed = place(skeleton, pose);
      const transforms = joints.map((joint) => placed[joint]);
      frames.push(transforms.flatMap(({ x, y, z, origin }) => [0, 1, 2].flatMap((i) => [x[i], y[i], z[i], origin[i]])));
    }
  }
  return { poses: bytesOf(Float32Array.from(frames.flat(), (value) => rounded(value, 1 / 2048))), clips };
}

export function bake(blueprint: Blueprint, budget: Budget): Model {
  const batch = dice(7);
  const painted = blueprint.parts.map((part) => paint(part, batch(-1, 1)));
  const joints = [...new Set(painted.flatMap(({ vertices }) => vertices.map(({ joint }) => joint)))];
  if (joints.length > MAX_JOINTS) throw new Error(`${joints.length} joints carry parts; the most is ${MAX_JOINTS}.`);
  const nearPieces = simplify(
    painted.filter(({ only }) => only !== 'far'),
    budget.near,
    0.1,
  );
  const farPieces = [...nearPieces.filter(({ only }) => !only), ...painted.filter(({ only }) => only === 'far')];
  const numbers = new Map<Vertex, number>();
  const near = gather(nearPieces, numbers);
  const nearCount = numbers.size;
  const far = gather(simplify(farPieces, budget.far, 0.03), numbers);
  const vertices = [...numbers.keys()];
  const [nearLight, farLight] = [near, far].map((indices) => lightOn(vertices, indices, joints, blueprint.scatters));
  const light = [...nearLight.slice(0, nearCount), ...farLight.slice(nearCount)];
  const each = (read: (vertex: Vertex, index: number) => number[]) => vertices.flatMap(read);
  const surfaces = each(({ joint, gloss, metal, glow }) => [
    joints.indexOf(joint),
    ...[gloss, metal, glow].map((share) => rounded(share * 255, 15)),
  ]);
  const colours = each(({ colour }, index) => [...colour, 255 * mix(LEAST_LIGHT, 1, light[index])]);
  return {
    positions: bytesOf(Int16Array.from(each(({ point }) => point.map((part) => rounded(part * POSITION_SCALE, 1))))),
    normals: bytesOf(Int8Array.from(each(({ normal }) => [...normal.map((part) => rounded(part * 126, 3)), 0]))),
    colours: toBytes(colours, 3),
    surfaces: toBytes(surfaces, 1),
    near: bytesOf(Uint16Array.from(near)),
    far: bytesOf(Uint16Array.from(far)),
    jointCount: joints.length,
    ...animate(blueprint, joints),
  };
}
