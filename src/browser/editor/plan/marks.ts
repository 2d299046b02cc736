import { START_GLYPH } from '../../../core/content/terrain';
import { stamped } from '../../../core/editing/placing';
import { glyphAt, isOn } from '../../../core/editing/plan';
import { type Area, wholeOf } from '../../../core/editing/shapes';
import { middle } from '../../../core/editing/thing';
import type { Point } from '../../../core/sim/grid';
import { cursorSymbol, wireSymbol } from '../../ui/map/annotations';
import { INK } from '../../ui/map/pen';
import { overlaps } from '../../ui/map/window';
import type { Hand } from '../tools/hand';
import { TOOLS } from '../tools/tools';
import type { Sheet } from './sheet';
import { cameraSymbol, groundSymbol, PRINT, problemSymbol, startSymbol } from './symbols';
import { alone, paintFigures } from './things';

function paintFrame({ context, pen, zoom }: Sheet, { left, top, width, height }: Area): void {
  context.fillStyle = '#f0bd5e1c';
  context.fillRect(left, top, width, height);
  for (const [colour, thickness] of [
    [INK.shadow, 0.24],
    [INK.brass, 0.11],
  ] as const) {
    context.strokeStyle = colour;
    context.lineWidth = thickness / zoom;
    context.strokeRect(left, top, width, height);
  }
  pen.at(left + width / 2, top - 0.8 / zoom, () => pen.write(INK.brass, 1.2 / zoom, `${width} × ${height}`, PRINT));
}

/** What a press would lay. */
function paintGhost(sheet: Sheet, { editor: { plan, catalogue }, brush: { value: brush }, heading, spot }: Hand): void {
  const { pen } = sheet;
  const { x, y } = middle(spot.at);
  if (!isOn(plan, spot.at) || glyphAt(plan, spot.at) === START_GLYPH) return;
  pen.faded(0.3, () => {
    if (!('glyph' in brush))
      paintFigures(sheet, alone(stamped(plan, catalogue, brush, spot, heading.value), catalogue));
    else if (brush.glyph === START_GLYPH) pen.at(x, y, () => startSymbol(pen));
    else pen.at(x, y, () => groundSymbol(pen, catalogue.groundOf(brush.glyph)), 0, 0.62);
  });
}

/** All that lies over the level. It is on a canvas of its own, so that the cursor moves at no cost to that. */
export function paintMarks(sheet: Sheet, hand: Hand): void {
  const { pen, window, zoom } = sheet;
  const { editor } = hand;
  const trial = hand.trial.value;
  const mark = (at: Point, draw: () => void, yaw = 0): void => {
    const { x, y } = middle(at);
    if (overlaps(window, { x, y }, 6 / Math.min(1, zoom))) pen.at(x, y, draw, yaw, Math.max(1, 0.9 / zoom));
  };
  if (!trial?.plan) for (const overlay of editor.overlays.value) pen.at(0, 0, () => overlay(sheet));
  const { at: stand, facing } = editor.camera.viewpoint.value;
  mark(stand, () => cameraSymbol(pen), facing * 90);
  mark(editor.focus.value, () => pen.stroke('#fffaf0b0', 0.045, 'M-.48-.48h.96v.96h-.96z'));
  // A lever that is being wired is at fault only until that is done.
  for (const { at } of trial?.wire ? [] : hand.problems.value) if (at) mark(at, () => problemSymbol(pen));
  const frame = trial?.frame ?? (hand.tool.value === 'resize' ? wholeOf(editor.plan) : editor.selection.value);
  if (frame) paintFrame(sheet, frame);
  if (trial?.wire) wireSymbol(pen, trial.wire);
  if (TOOLS[hand.tool.value].draws && !hand.gesture.value) paintGhost(sheet, hand);
  mark(editor.cursor.value, () => cursorSymbol(pen));
}
