import { type Direction, DX, DY } from '../../../core/sim/direction';
import type { Position } from '../../../core/view/sight';
import { type Face, flatFace, type Paint, type Vector } from './face';

/** One side of a cell, seen from within it. `along` runs from 0 to 1, eastward or southward. */
export class Side {
  readonly inward: Vector;
  readonly lengthwise: Vector;
  readonly beyond: Position;
  /** The cell's column on a north or south side, and its row on the others. */
  readonly index: number;

  constructor(
    readonly x: number,
    readonly y: number,
    readonly direction: Direction,
  ) {
    this.inward = [-DX[direction], 0, -DY[direction]];
    this.lengthwise = direction & 1 ? [0, 0, 1] : [1, 0, 0];
    this.beyond = { x: x + DX[direction], y: y + DY[direction] };
    this.index = direction & 1 ? y : x;
  }

  /** The same side of a cell further along the wall. */
  shifted(cells: number): Side {
    return new Side(this.x + this.lengthwise[0] * cells, this.y + this.lengthwise[2] * cells, this.direction);
  }

  position(along: number, inset = 0): Position {
    return {
      x: this.x + (this.direction === 1 ? 1 : 0) + this.lengthwise[0] * along + this.inward[0] * inset,
      y: this.y + (this.direction === 2 ? 1 : 0) + this.lengthwise[2] * along + this.inward[2] * inset,
    };
  }

  point(along: number, height: number, inset = 0): Vector {
    const { x, y } = this.position(along, inset);
    return [x, height, y];
  }

  /** An upright face with these corners. */
  face(outline: readonly (readonly [along: number, height: number])[], paint: Paint, inset = 0, exposure = 1): Face {
    const points = outline.map(([along, height]) => this.point(along, height, inset));
    return flatFace(points, this.inward, paint, exposure);
  }

  rectangle(from: number, to: number, bottom: number, top: number, paint: Paint, inset = 0): Face {
    return this.face(
      [
        [from, bottom],
        [to, bottom],
        [to, top],
        [from, top],
      ],
      paint,
      inset,
    );
  }
}
