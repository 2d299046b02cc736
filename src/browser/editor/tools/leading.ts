import { positionOf, type Spot, thingAt, thingsOn } from '../../../core/editing/finding';
import { stamped, withAdded } from '../../../core/editing/placing';
import { isOn, withThing } from '../../../core/editing/plan';
import { lineBetween } from '../../../core/editing/shapes';
import { isAt, kindOf, middle, type Stamp, sideOf, type Thing } from '../../../core/editing/thing';
import { connected, isBarrier, type Lead, leadOf, targetOf, withTail } from '../../../core/editing/wiring';
import type { Point } from '../../../core/sim/grid';
import type { Editor } from '../editor';
import type { Begin, Gesture, Grip } from './gesture';

const ENDS: Record<Lead, string> = {
  opens: 'the door or trapdoor that it opens',
  to: 'the cell or teleporter that it leads to',
  stations: 'a cell for it to walk to',
  tail: 'the tip of its tail',
};

const endOf = (editor: Editor, source: Thing): string => {
  const lead = leadOf(source, editor.catalogue);
  return lead ? ENDS[lead] : 'the lever, button or plate that works it';
};

/** The tail follows the hand, and going back along it takes it up again. */
function drawTail(editor: Editor, serpent: Thing, run: unknown): Gesture {
  const cells: Point[] = [serpent.at];
  return {
    move({ at }) {
      for (const cell of lineBetween(cells[cells.length - 1], at)) {
        const met = cells.findIndex((each) => isAt(each, cell));
        if (met >= 0) cells.length = met + 1;
        else cells.push(cell);
      }
      return { plan: withThing(editor.plan, serpent, withTail(serpent, cells.slice(1))) };
    },
    end(_, trial) {
      editor.edit((plan) => trial?.plan ?? plan, run);
      return undefined;
    },
  };
}

/** A wire that follows the hand from a thing, until the next release. */
export function waitToLead(editor: Editor, source: Thing, run?: unknown): Gesture {
  const { plan, catalogue } = editor;
  const isJump = !isBarrier(source) && leadOf(source, catalogue) !== 'opens';
  return {
    prompt: `Now choose ${endOf(editor, source)}`,
    move(spot) {
      const target = targetOf(plan, catalogue, source, spot);
      const to = target ? positionOf(target, catalogue) : middle(spot.at);
      return { wire: { from: positionOf(source, catalogue), to, isJump } };
    },
    end(spot) {
      const next = connected(plan, catalogue, source, spot);
      if (next) editor.edit(() => next, run);
      else editor.tell(`End the wire on ${endOf(editor, source)}`);
      editor.attend([...source.at]);
      return undefined;
    },
  };
}

/** Drags a wire from a thing. If it `mayWait` and is let go where it began, it waits for a second press. */
function lead(editor: Editor, source: Thing, from: Spot, mayWait: boolean, run?: unknown): Gesture {
  if (leadOf(source, editor.catalogue) === 'tail') return drawTail(editor, source, run);
  const waiting = waitToLead(editor, source, run);
  // A press within a wall puts a lever on the cell before it, and the cursor there too.
  const isStill = ({ at }: Spot): boolean => isAt(at, from.at) || (sideOf(source) !== undefined && isAt(at, source.at));
  return {
    move: waiting.move,
    end: (spot) => (!isStill(spot) ? waiting.end(spot) : mayWait ? waiting : undefined),
  };
}

/** A thing that needs a wire is placed and wired by one drag, or by two presses. Either is one step to undo. */
export function placeAndLead({ editor, heading }: Grip, stamp: Stamp, from: Spot): Gesture | undefined {
  const { catalogue } = editor;
  const made = stamped(editor.plan, catalogue, stamp, from, heading.value);
  const run = {};
  if (!isOn(editor.plan, made.at) || !editor.edit((plan) => withAdded(plan, catalogue, [made]), run)) return undefined;
  const isMade = (thing: Thing) =>
    isAt(thing.at, made.at) && kindOf(thing) === kindOf(made) && sideOf(thing) === sideOf(made);
  const placed = editor.plan.things.find(isMade);
  const key = leadOf(made, catalogue) as Lead;
  const isLoose = !placed?.fields[key] && catalogue.schemaOf(made).required?.includes(key) === true;
  const hasEnd = key !== 'opens' || editor.plan.things.some(isBarrier);
  if (isLoose && !hasEnd) editor.tell('Place a door, then join the two with the wire tool');
  editor.attend(made.at);
  return placed && lead(editor, placed, from, isLoose && hasEnd, run);
}

export const wire: Begin = ({ editor }, from) => {
  const { plan, catalogue } = editor;
  const source = [thingAt(plan, catalogue, from), ...thingsOn(plan, catalogue, from.at)].find(
    (thing) => thing && (leadOf(thing, catalogue) || isBarrier(thing)),
  );
  if (!source) editor.tell('Drag from a lever, button, plate, door, teleporter, citizen or serpent');
  return source && lead(editor, source, from, true);
};
