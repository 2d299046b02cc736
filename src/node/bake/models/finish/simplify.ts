import { MeshoptSimplifier } from 'meshoptimizer';
import type { Piece } from './paint';

await MeshoptSimplifier.ready;

/** What a change of normal, colour and glow costs, beside a change of shape. */
const WEIGHTS = [0.25, 0.25, 0.25, 0.6, 0.6, 0.6, 0.6];
const FINEST = 1e-5;
const COARSEST = 0.4;

const triangleCount = (pieces: Piece[]) => pieces.reduce((sum, piece) => sum + piece.indices.length / 3, 0);

function simplifier(piece: Piece, shading: number): (error: number) => Piece {
  const positions = Float32Array.from(piece.vertices.flatMap((vertex) => vertex.point));
  const attributes = Float32Array.from(
    piece.vertices.flatMap(({ normal, colour, glow }) => [...normal, ...colour.map((part) => part / 255), glow]),
  );
  const weights = WEIGHTS.map((weight) => weight * shading);
  return (error) => {
    const [indices] = MeshoptSimplifier.simplifyWithAttributes(
      piece.indices,
      positions,
      3,
      attributes,
      weights.length,
      weights,
      null,
      0,
      error / piece.detail,
      ['ErrorAbsolute', 'Permissive', 'Prune'],
    );
    return { ...piece, indices };
  };
}

/**
 * Finds the least error that brings all the pieces within `budget` triangles. They are simplified apart, so that
 * joints never fuse and each keeps its own level of detail. `shading` is how much normals and colours count.
 */
export function simplify(pieces: Piece[], budget: number, shading: number): Piece[] {
  const simplifiers = pieces.map((piece) => simplifier(piece, shading));
  const within = (error: number) => simplifiers.map((reduce) => reduce(error));
  let [tooFine, enough] = [FINEST, COARSEST];
  for (let round = 0; round < 10; round++) {
    const error = Math.sqrt(tooFine * enough);
    if (triangleCount(within(error)) > budget) tooFine = error;
    else enough = error;
  }
  return within(enough);
}
