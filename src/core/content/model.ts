/**
 * A baked model, as stored in `assets/models/NAME.model`: this object, packed as MessagePack and deflated.
 *
 * One unit is one cell. The origin is on the floor under the model's centre; +y is up, +z is the way that it faces
 * and +x is its right hand (a left-handed frame, as Babylon's). Triangles wind clockwise seen from outside.
 * Each array is stored as its little-endian bytes.
 */
export interface Model {
  /** Int16 x, y, z for each vertex, in units of 1 / POSITION_SCALE. */
  positions: Uint8Array;
  /** Int8 x, y, z, 0 for each vertex. */
  normals: Uint8Array;
  /** sRGB red, green, blue, then occlusion (255 is unoccluded), for each vertex. */
  colours: Uint8Array;
  /** Joint index, gloss, metalness and glow for each vertex. A glowing vertex emits its own colour. */
  surfaces: Uint8Array;
  /** Uint16 triangle lists over the same vertices: full detail, and a coarse one for the distance. */
  near: Uint8Array;
  far: Uint8Array;
  jointCount: number;
  /** Float32: for each frame, for each joint, the three rows of the 3×4 matrix that carries its vertices. */
  poses: Uint8Array;
  clips: Record<string, Clip>;
}

/** A run of evenly spaced frames in `poses`. A looping clip ends on the pose that it starts with. */
export interface Clip {
  first: number;
  count: number;
}

export const POSITION_SCALE = 4096;
