import type { Position } from '../../../core/view/sight';
import type { Wire } from '../../../core/view/wires';
import { INK, type Pen } from './pen';

/** A wire bows to one side, so that it is not taken for a wall and two along one line stay apart. */
export function wireSymbol(pen: Pen, { from, to, isJump }: Wire): void {
  const [dx, dy] = [to.x - from.x, to.y - from.y];
  const bow = Math.min(0.16, 1.2 / Math.hypot(dx, dy));
  const bend = { x: dx / 2 + dy * bow, y: dy / 2 - dx * bow };
  const colour = isJump ? INK.wisp : INK.brass;
  pen.at(from.x, from.y, () => {
    pen.curve('#0a070699', 0.11, bend, { x: dx, y: dy });
    pen.curve(colour, 0.05, bend, { x: dx, y: dy }, isJump ? [0.05, 0.14] : [0.2, 0.1]);
  });
}

/** A scrap of paper in the corner of its cell. */
export function noteSymbol(pen: Pen): void {
  pen.token(INK.paper, 'M-.46-.46h.36l.14.14v.4h-.5z');
  pen.stroke('#4a3418', 0.045, 'M-.38-.3h.24M-.38-.18h.34M-.38-.06h.34');
}

export function routeSymbol(pen: Pen, cells: readonly Position[]): void {
  for (const { x, y } of cells) pen.at(x, y, () => pen.token(INK.bone, 'M0-.13L.13 0L0 .13L-.13 0z'));
}

export function cursorSymbol(pen: Pen): void {
  const corners = 'M-.5-.22V-.5h.28M.22-.5H.5v.28M.5.22V.5h-.28M-.22.5H-.5v-.28';
  pen.stroke(INK.shadow, 0.17, corners);
  pen.stroke(INK.brass, 0.08, corners);
}
