import { START_GLYPH } from '../../../core/content/terrain';
import { type Spot, spotAt, thingAt } from '../../../core/editing/finding';
import { type Clip, moved, pasted } from '../../../core/editing/moving';
import { setDown, withDoorway, withStart } from '../../../core/editing/placing';
import { glyphAt, isOn, withThing } from '../../../core/editing/plan';
import { type Area, areaBetween, clipped, isWithin, wholeOf } from '../../../core/editing/shapes';
import { isAt, sideOf, type Thing } from '../../../core/editing/thing';
import { isClear } from '../../../core/editing/viewpoint';
import { MAX_MAP_SIDE } from '../../../core/formats/limits';
import type { Point } from '../../../core/sim/grid';
import type { Editor } from '../editor';
import { type Begin, type Gesture, sketching, type Trial } from './gesture';

const offset = (from: Spot, to: Spot): Point => [to.at[0] - from.at[0], to.at[1] - from.at[1]];

const selecting =
  (editor: Editor) =>
  ({ frame }: Trial): void => {
    editor.selection.value = frame && clipped(frame, editor.plan);
  };

function carry(editor: Editor, thing: Thing, from: Spot): Gesture {
  const { plan, catalogue } = editor;
  let { at } = thing;
  const move = (to: Spot): Trial => {
    const [dx, dy] = offset(from, to);
    const isStill = isAt(from.at, to.at) && (to.side === from.side || !to.isAtEdge);
    const spot: Spot = sideOf(thing) === undefined ? { ...to, at: [thing.at[0] + dx, thing.at[1] + dy] } : to;
    const next = isStill || !isOn(plan, spot.at) ? thing : setDown(plan, catalogue, thing, spot);
    at = next.at;
    return next === thing ? {} : { plan: withDoorway(withThing(plan, thing, next), next) };
  };
  return sketching(editor, move, () => editor.attend(at));
}

export const marquee: Begin = ({ editor }, from) => {
  const move = (to: Spot): Trial => ({ frame: isAt(from.at, to.at) ? undefined : areaBetween(from.at, to.at) });
  editor.selection.value = undefined;
  return sketching(editor, move, selecting(editor));
};

/** Drags the selection, a thing or the start. From anywhere else it draws a new selection. */
export const select: Begin = (grip, from) => {
  const { editor } = grip;
  const { plan, catalogue, selection, tab } = editor;
  const area = selection.value;
  if (area && isWithin(area, from.at)) {
    const move = (to: Spot): Trial => {
      const next = moved(plan, area, offset(from, to));
      return { plan: next.plan, frame: next.area };
    };
    return sketching(editor, move, selecting(editor));
  }
  selection.value = undefined;
  const thing = thingAt(plan, catalogue, from);
  if (thing && tab.value !== 'Text') tab.value = 'Cell';
  if (thing) return carry(editor, thing, from);
  if (glyphAt(plan, from.at) !== START_GLYPH) return marquee(grip, from);
  return sketching(editor, ({ at }) => ({ plan: withStart(plan, at) }));
};

export const pasting = (editor: Editor, clip: Clip): Gesture => ({
  prompt: 'Choose where to paste',
  ...sketching(
    editor,
    ({ at }) => ({ plan: pasted(editor.plan, clip, at), frame: { ...clip.area, left: at[0], top: at[1] } }),
    selecting(editor),
  ),
});

/** Moves the map's nearest edge, or near a corner both. */
export const resize: Begin = ({ editor }, from) => {
  const whole = wholeOf(editor.plan);
  const gaps = [whole.width, whole.height].map((cells, axis) => Math.min(from.at[axis], cells - 1 - from.at[axis]));
  const reach = Math.max(0, Math.min(...gaps));
  const stretched = (axis: number, cells: number, by: number): [start: number, length: number] => {
    if (gaps[axis] > reach) return [0, cells];
    const isFirstEdge = from.at[axis] < cells / 2;
    const length = Math.min(MAX_MAP_SIDE, Math.max(1, cells + (isFirstEdge ? -by : by)));
    return [isFirstEdge ? cells - length : 0, length];
  };
  const move = (to: Spot): { frame: Area } => {
    const [dx, dy] = offset(from, to);
    const [[left, width], [top, height]] = [stretched(0, whole.width, dx), stretched(1, whole.height, dy)];
    return { frame: { left, top, width, height } };
  };
  return sketching(editor, move, ({ frame = whole }) => editor.resize(frame));
};

/** Stands the camera on a cell, looking the way that the hand then goes. */
export const standCamera: Begin = ({ editor }, from) => {
  const { camera, plan, catalogue } = editor;
  if (!isClear(plan, catalogue, from.at)) {
    editor.tell('The camera needs an open cell');
    return undefined;
  }
  camera.isFollowing.value = false;
  return sketching(editor, (to) => {
    const [dx, dy] = offset(from, to);
    const far = 3 * Math.max(Math.abs(dx), Math.abs(dy));
    const facing = far ? spotAt({ x: 0.5 + dx / far, y: 0.5 + dy / far }).side : camera.viewpoint.value.facing;
    camera.stand({ at: from.at, facing });
    return undefined;
  });
};
