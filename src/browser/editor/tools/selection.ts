import { thingAt, thingsOn } from '../../../core/editing/finding';
import { withoutThings } from '../../../core/editing/ids';
import { cleared, cut, moved } from '../../../core/editing/moving';
import { withThing } from '../../../core/editing/plan';
import { type Area, areaBetween, clipped } from '../../../core/editing/shapes';
import { isAt, sideOf, stepped } from '../../../core/editing/thing';
import { type Turn, turned, turnedArea, turnedHeading } from '../../../core/editing/turning';
import { type Direction, DX, DY } from '../../../core/sim/direction';
import type { Editor } from '../editor';
import { pasting } from './arranging';
import type { Hand } from './hand';
import { TOOLS } from './tools';

/** With nothing selected, commands work on the cell that is marked. */
const areaOf = ({ selection, focus, plan }: Editor): Area | undefined =>
  clipped(selection.value ?? areaBetween(focus.value, focus.value), plan);

export function copy({ editor, clip }: Hand): void {
  const area = areaOf(editor);
  if (!area) return;
  clip.value = { area, plan: editor.plan };
  editor.tell(`Copied ${area.width} × ${area.height}`);
}

export function cutOut({ editor, clip }: Hand): void {
  const [area, { plan }] = [areaOf(editor), editor];
  if (!area || !editor.edit(() => cut(plan, area))) return;
  clip.value = { area, plan };
  editor.selection.value = undefined;
}

export function paste(hand: Hand): void {
  if (!hand.clip.value) return;
  hand.choose('select');
  hand.editor.selection.value = undefined;
  hand.carryOn(pasting(hand.editor, hand.clip.value));
}

export function remove({ editor }: Hand): void {
  const { selection, catalogue, focus } = editor;
  const area = selection.value;
  editor.edit((plan) => {
    if (area) return cleared(plan, area);
    const things = thingsOn(plan, catalogue, focus.value);
    const own = things.find((thing) => sideOf(thing) === undefined || isAt(thing.at, focus.value)) ?? things[0];
    return withoutThings(plan, new Set(own ? [own] : []));
  });
}

/** Moves the selection, or else the topmost thing of the marked cell. */
export function nudge({ editor }: Hand, way: Direction): void {
  const { selection, plan, catalogue, focus } = editor;
  if (selection.value) {
    const next = moved(plan, selection.value, [DX[way], DY[way]]);
    if (editor.edit(() => next.plan)) selection.value = next.area;
    return;
  }
  const thing = thingAt(plan, catalogue, { at: focus.value, side: way });
  const at = thing && stepped(thing.at, way);
  if (!at || !clipped(areaBetween(at, at), plan)) return;
  if (editor.edit(() => withThing(plan, thing, { ...thing, at }))) editor.jumpTo(stepped(focus.value, way));
}

/** Turns the selection, or else the thing under the cursor. With none there, or while things are being painted on bare ground, the brush. */
export function turn(hand: Hand, way: Turn): void {
  const { editor, heading, spot, tool } = hand;
  const { plan, catalogue, focus, selection } = editor;
  const area = selection.value;
  if (area) {
    const next = editor.attempt(() => turnedArea(plan, catalogue, area, way));
    if (next && editor.edit(() => next.plan)) selection.value = next.area;
    return;
  }
  const marked = TOOLS[tool.value].draws ? undefined : thingAt(plan, catalogue, { ...spot, at: focus.value });
  const thing = thingAt(plan, catalogue, spot) ?? marked;
  if (thing) editor.edit(() => withThing(plan, thing, turned(thing, catalogue, way)));
  else heading.value = turnedHeading(heading.value, way) as Direction;
}
