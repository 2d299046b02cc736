import { compassBearing } from '../../../core/view/places';
import type { Position } from '../../../core/view/sight';
import { INK } from '../../ui/map/pen';
import { overlaps } from '../../ui/map/window';
import type { Sheet } from '../plan/sheet';

const CHEVRON = 'M-.13 .07L0 -.08L.13 .07';
/** Below this many rem to a cell, a line has no marks on it. */
export const MARKS_ZOOM = 0.9;

/** In cells: about a fixed width on the screen, however far out the plan is. */
export const lineWidth = ({ zoom }: Sheet): number => Math.max(0.06, 0.13 / zoom);

/** Lines with a dark edge, and chevrons that show their way. */
export function paintLines(
  sheet: Sheet,
  lines: readonly (readonly Position[])[],
  colour: string,
  dashes: number[] = [],
): void {
  const { context, pen, zoom, window } = sheet;
  const isSeen = (point: Position): boolean => overlaps(window, point, 4);
  const width = lineWidth(sheet);
  const path = new Path2D();
  const chevrons: (() => void)[] = [];
  for (const line of lines) {
    line.forEach((to, index) => {
      const from = line[index - 1];
      if (!from || !isSeen(from)) path.moveTo(to.x, to.y);
      else path.lineTo(to.x, to.y);
      if (!from || index % 2 === 0 || zoom < MARKS_ZOOM || !isSeen(to)) return;
      const yaw = compassBearing(from, to);
      chevrons.push(() =>
        pen.at((from.x + to.x) / 2, (from.y + to.y) / 2, () => pen.stroke(colour, width, CHEVRON), yaw),
      );
    });
  }
  context.save();
  Object.assign(context, {
    lineJoin: 'round',
    lineCap: 'round',
    strokeStyle: `${INK.shadow}b0`,
    lineWidth: width * 2.2,
  });
  context.setLineDash(dashes.map((length) => length * width));
  context.stroke(path);
  Object.assign(context, { strokeStyle: colour, lineWidth: width });
  context.stroke(path);
  context.setLineDash([]);
  for (const paint of chevrons) paint();
  context.restore();
}
