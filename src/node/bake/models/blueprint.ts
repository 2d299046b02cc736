import type { Material } from './finish/materials';
import type { Mesh } from './geometry/mesh';
import type { Vec } from './geometry/vector';
import type { Motion } from './motion/pose';
import type { Skeleton } from './motion/skeleton';

/** One mesh in one material, carried rigidly by one joint unless it is supple. */
export interface Part {
  mesh: Mesh;
  material: Material;
  joint: string;
  /** For a supple part: the joint that carries each point. The skin stretches between them. */
  jointAt?: (point: Vec) => string;
  /** Above 1, the part keeps its shape longer than the rest as triangles are taken away. */
  detail: number;
  /** Faces that meet at more degrees than this are shaded apart. */
  crease: number;
  /** The one level of detail that has the part; by default, both do. */
  only?: 'near' | 'far';
}

/** A model as it is authored: finer than it will be drawn, and in its rest pose. */
export interface Blueprint {
  parts: Part[];
  /** By default, the one joint `root`. */
  skeleton?: Skeleton;
  /** A model with no `idle` is given one frame: the start of its `work`, or else its rest pose. */
  clips?: Record<string, Motion>;
  /** The joints fly apart, so they must not shade one another. */
  scatters?: boolean;
}

export const made = (material: Material, ...meshes: (Mesh | Mesh[])[]): Part[] =>
  meshes.flat().map((mesh) => ({ mesh, material, joint: 'root', detail: 1, crease: 62 }));

export const on = (joint: string, ...parts: Part[][]): Part[] => parts.flat().map((part) => ({ ...part, joint }));

export const supple = (jointAt: Part['jointAt'], ...parts: Part[][]): Part[] =>
  parts.flat().map((part) => ({ ...part, jointAt }));

export const detailed = (detail: number, ...parts: Part[][]): Part[] =>
  parts.flat().map((part) => ({ ...part, detail }));

export const chiselled = (...parts: Part[][]): Part[] => parts.flat().map((part) => ({ ...part, crease: 34 }));

/** Shaded with no creases, which also shares the most vertices. */
export const smoothed = (...parts: Part[][]): Part[] => parts.flat().map((part) => ({ ...part, crease: 180 }));

export const closeUp = (...parts: Part[][]): Part[] => parts.flat().map((part) => ({ ...part, only: 'near' }));

/** Takes the place, from afar, of close-up parts that are too thin or too many to simplify well. */
export const standIn = (...parts: Part[][]): Part[] =>
  smoothed(detailed(12, ...parts)).map((part) => ({ ...part, only: 'far' }));

export const reshaped = (change: (mesh: Mesh) => Mesh, ...parts: Part[][]): Part[] =>
  parts.flat().map((part) => ({ ...part, mesh: change(part.mesh) }));

export const moved = (by: Vec, ...parts: Part[][]): Part[] => reshaped((mesh) => mesh.move(...by), ...parts);

/** Parts of the right side, and their reflections on the joints of the left. */
export function bothSides(...parts: Part[][]): Part[] {
  return parts
    .flat()
    .flatMap((part) => [
      part,
      { ...part, mesh: part.mesh.scale(-1, 1, 1), joint: part.joint.replace('right', 'left') },
    ]);
}
