import { readFileSync } from 'node:fs';
import { decode } from '@msgpack/msgpack';
import { inflateSync } from 'fflate';
import { POSITION_SCALE } from '../../../../core/content/model';
import { series } from '../geometry/scalar';
import { cross, dot, subtract, times } from '../geometry/vector';

export const FOLDER = new URL('../../../../../assets/models/', import.meta.url);

function rows(Type, bytes, width) {
  const values = new Type(bytes.slice().buffer);
  return series(values.length / width, (row) => [...values.subarray(row * width, (row + 1) * width)]);
}

/** A shipped model, with its bytes spread into plain arrays. */
export function readModel(name) {
  const file = readFileSync(new URL(`${name}.model`, FOLDER));
  const stored = decode(inflateSync(file));
  const surfaces = rows(Uint8Array, stored.surfaces, 4);
  return {
    stored,
    fileSize: file.length,
    points: rows(Int16Array, stored.positions, 3).map((point) => times(point, 1 / POSITION_SCALE)),
    normals: rows(Int8Array, stored.normals, 4),
    joints: surfaces.map((surface) => surface[0]),
    glows: surfaces.map((surface) => surface[3]),
    matrixRows: rows(Float32Array, stored.poses, 4),
  };
}

export const trianglesOf = ({ stored }, detail) => rows(Uint16Array, stored[detail], 3);

export const facingOf = ({ points }, [a, b, c]) =>
  cross(subtract(points[b], points[a]), subtract(points[c], points[a]));

export const framesOf = ({ stored: { clips } }, clip) =>
  series(clips[clip].count, (index) => clips[clip].first + index);

export const poseAt = ({ stored: { jointCount }, matrixRows }, frame) =>
  matrixRows.slice(3 * jointCount * frame, 3 * jointCount * (frame + 1));

export function pointsAt(model, frame) {
  const pose = poseAt(model, frame);
  return model.points.map((point, vertex) =>
    pose.slice(3 * model.joints[vertex], 3 * model.joints[vertex] + 3).map((row) => dot(row, point) + row[3]),
  );
}

export function boundsOf(points) {
  const extreme = (pick) =>
    series(3, (axis) => points.reduce((best, point) => pick(best, point[axis]), points[0][axis]));
  return { low: extreme(Math.min), high: extreme(Math.max) };
}

export const posesOf = (model, clip) => framesOf(model, clip).map((frame) => poseAt(model, frame));

export const boundsAt = (model, clip, index) => boundsOf(pointsAt(model, framesOf(model, clip).at(index)));

export const boundsOver = (model, clip) => boundsOf(framesOf(model, clip).flatMap((frame) => pointsAt(model, frame)));

/** How far bounds reach from the middle of their cell, along the floor. */
export const reachOf = ({ low, high }) => Math.max(-low[0], high[0], -low[2], high[2]);

export const total = (values) => values.reduce((a, b) => a + b, 0);
