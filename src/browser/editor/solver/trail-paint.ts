import type { Trail } from '../../../core/play/study/trail';
import type { Command } from '../../../core/sim/command';
import { DX, DY } from '../../../core/sim/direction';
import type { Cell, Grid } from '../../../core/sim/grid';
import type { Position } from '../../../core/view/sight';
import type { Sheet } from '../plan/sheet';
import { MARKS_ZOOM, paintLines } from './line-paint';

/** A way keeps this far to its right, so that there and back are two lines. */
const KEEP_RIGHT = 0.13;
const DEEDS: Record<Command['verb'], string> = {
  step: '',
  wait: 'wait',
  drink: 'drink',
  use: 'use',
  sword: 'swing',
  bomb: 'bomb',
  crossbow: 'shoot',
};

/** The player's way, with what is done at each stop and a word at its end. */
export function paintTrail(sheet: Sheet, grid: Grid, { moves, cells }: Trail, colour: string, caption: string): void {
  const { pen, zoom } = sheet;
  const centre = (cell: Cell): Position => ({ x: grid.x(cell) + 0.5, y: grid.y(cell) + 0.5 });
  const lines: Position[][] = [[]];
  const leaps: Position[][] = [];
  const stops = new Map<Cell, string[]>();
  moves.forEach((move, turn) => {
    const [from, to] = [cells[turn], cells[turn + 1]];
    if (move.verb !== 'step') stops.set(from, [...(stops.get(from) ?? []), DEEDS[move.verb]]);
    if (move.verb !== 'step' || from === to) return;
    const next = grid.next(from, move.direction);
    const [dx, dy] = [DX[move.direction], DY[move.direction]];
    const beside = ({ x, y }: Position, along: number): Position => ({
      x: x - dy * KEEP_RIGHT + dx * along,
      y: y + dx * KEEP_RIGHT + dy * along,
    });
    lines[lines.length - 1].push(beside(centre(from), KEEP_RIGHT), beside(centre(next), -KEEP_RIGHT));
    if (next === to) return;
    leaps.push([centre(next), centre(to)]);
    lines.push([]);
  });
  paintLines(sheet, lines, colour);
  paintLines(sheet, leaps, colour, [0.1, 3]);
  const size = Math.max(0.24, 0.8 / zoom);
  const write = (cell: Cell, text: string, drop: number, scale: number): void => {
    const { x, y } = centre(cell);
    pen.at(x, y + drop, () => pen.write(colour, size * scale, text));
  };
  // Above and below by turns, so that the words of neighbours do not meet.
  if (zoom >= MARKS_ZOOM)
    for (const [cell, deeds] of stops) write(cell, summed(deeds), grid.x(cell) & 1 ? 0.42 : -0.38, 0.9);
  write(cells[cells.length - 1], caption, -0.5 - size * 0.4, 1.3);
}

const summed = (deeds: readonly string[]): string =>
  [...new Set(deeds)]
    .map((deed) => {
      const count = deeds.filter((each) => each === deed).length;
      return count > 1 ? `${deed} ×${count}` : deed;
    })
    .join(', ');
