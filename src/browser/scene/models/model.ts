import { VertexBuffer } from '@babylonjs/core/Buffers/buffer';
import { Constants } from '@babylonjs/core/Engines/constants';
import { RawTexture } from '@babylonjs/core/Materials/Textures/rawTexture';
import { decode } from '@msgpack/msgpack';
import { inflateSync } from 'fflate';
import { type Model, POSITION_SCALE } from '../../../core/content/model';
import { propsOf, THEMES } from '../../../core/content/themes';
import type { Guise } from '../../../core/sim/guise';
import type { Piece } from '../../../core/view/piece';
import { fetchAsset } from '../assets';
import { Batch } from '../batch';
import { createDrawable } from '../drawable';
import type { Shaders } from '../shaders/shaders';
import { dyed } from './dye';
import type { Lighting } from './lighting';
import { inShadingOrder } from './shading-order';

/** Beyond any flash, as in `puppet.glsl`. */
const GHOST = -2;
/** The coarse mesh takes over at this many times the model's radius. */
const DETAIL_RANGE = 3.8;
/** A simple model keeps its detail further: for this many cells, divided by its triangles. */
const DETAIL_BUDGET = 1000;
/** A theme's props keep theirs at least this far, where the change is too small to notice. */
const PROP_RANGE = 3;
const PROPS = new Set(Object.keys(THEMES).flatMap(propsOf));

/** A model on the GPU. Its poses are a texture, so any number of it, each in its own pose, are two draw calls. */
export class LoadedModel {
  /** Of the sphere about its origin that holds it. */
  readonly radius: number;
  readonly height: number;
  private readonly leastRange: number;
  private readonly near: Batch;
  private readonly far: Batch;
  private readonly clips: Model['clips'];

  constructor(shaders: Shaders, model: Model, isHeld: boolean, isProp: boolean) {
    const positions = Float32Array.from(new Int16Array(copyOf(model.positions)), (value) => value / POSITION_SCALE);
    const rows = model.jointCount * 3;
    // One frame more than it has, since the shader always reads the next.
    const poses = new Float32Array(model.poses.length / 4 + rows * 4);
    poses.set(new Float32Array(copyOf(model.poses)));
    const isRigid = poses.subarray(0, -rows * 4).every((value, i) => value === Number((i % 12) % 5 === 0));
    const material = shaders.create(isHeld ? 'held' : 'model', 'model', isRigid ? ['RIGID'] : []);
    const scene = material.getScene();
    const { TEXTURE_NEAREST_SAMPLINGMODE: nearest, TEXTURETYPE_FLOAT: float } = Constants;
    const frames = poses.length / (rows * 4);
    material.setTexture(
      'poses',
      RawTexture.CreateRGBATexture(poses, rows, frames, scene, false, false, nearest, float),
    );

    const batchOf = (triangles: Uint8Array): Batch => {
      const mesh = createDrawable('models', material);
      const bytes = (kind: string, data: Uint8Array, type: number): void => {
        mesh.setVerticesBuffer(new VertexBuffer(scene.getEngine(), data, kind, { size: 4, type, normalized: true }));
      };
      mesh.setVerticesData('position', positions);
      bytes('normal', model.normals, VertexBuffer.BYTE);
      bytes('colour', model.colours, VertexBuffer.UNSIGNED_BYTE);
      bytes('surface', model.surfaces, VertexBuffer.UNSIGNED_BYTE);
      mesh.setIndices(inShadingOrder(new Uint16Array(copyOf(triangles))));
      return new Batch(mesh);
    };
    this.near = batchOf(model.near);
    this.far = batchOf(model.far);
    this.leastRange = Math.max(isProp ? PROP_RANGE : 0, DETAIL_BUDGET / (model.near.length / 6));
    this.clips = model.clips;
    this.radius = positions.reduce((most, value) => Math.max(most, Math.abs(value)), 0);
    this.height = positions.reduce((most, value, i) => (i % 3 === 1 ? Math.max(most, value) : most), 0);
  }

  hasClip(clip: string): boolean {
    return clip in this.clips;
  }

  add(piece: Piece, distance: number, { east, south, exposure, presence }: Lighting): void {
    const { first, count } = this.clips[piece.clip] ?? this.clips.idle;
    const frame = first + piece.phase * (count - 1);
    const batch = distance < Math.max(this.leastRange, DETAIL_RANGE * this.radius * piece.scale) ? this.near : this.far;
    const { x, lift, y, yaw, scale, heightScale, highlighted, flash, isGhost } = piece;
    batch.add(
      x,
      lift,
      y,
      (yaw * Math.PI) / 180,
      scale,
      heightScale,
      frame,
      isGhost ? GHOST : flash > 0 ? -flash : Number(highlighted),
      east,
      south,
      exposure,
      presence,
    );
  }

  flush(): void {
    this.near.flush();
    this.far.flush();
  }
}

export async function loadModel(shaders: Shaders, name: string, guise?: Guise): Promise<LoadedModel> {
  const file = await (await fetchAsset(`models/${name}.model`)).arrayBuffer();
  const model = decode(inflateSync(new Uint8Array(file))) as Model;
  return new LoadedModel(shaders, guise ? dyed(model, guise) : model, name.startsWith('hand-'), PROPS.has(name));
}

/** MessagePack does not align its byte arrays. */
const copyOf = (bytes: Uint8Array): ArrayBuffer => bytes.slice().buffer;
