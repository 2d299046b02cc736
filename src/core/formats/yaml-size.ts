import { EVENT_ID, type Event } from 'js-yaml';
import { InputError } from './input-error';
import { FILE_TOO_LARGE, MAX_FILE_BYTES, MAX_KEYS, MAX_MARKS } from './limits';
import { lineAt } from './text';
import type { YamlPlaces } from './yaml-places';

/** Every value follows one of these, so their number bounds the parser's work. */
const MARK = /[,:[{]|[-?](?=\s)|\r\n?|\n/g;
/** What a value weighs beside its text, when aliases are measured against the limit on a file's size. */
const VALUE_BYTES = 16;

export const TOO_MANY_MARKS = `the file has more than the limit of ${MAX_MARKS.toLocaleString('en')} lines and values`;

/** The parser cannot be stopped part of the way, so a huge list is refused before it starts. */
export function checkMarks(text: string): void {
  MARK.lastIndex = 0;
  for (let count = 0; text.length > MAX_MARKS && MARK.test(text); ) {
    if (++count > MAX_MARKS) throw new InputError(TOO_MANY_MARKS, lineAt(text, MARK.lastIndex - 1));
  }
}

/** Refuses a file that its aliases would blow up, without expanding them, and a mapping that is slow to build. */
export function checkWeight(text: string, events: readonly Event[], places: YamlPlaces): void {
  const weights = new Map<string, number>();
  const open: { anchor: string; from: number; room: number }[] = [];
  let total = 0;
  let copied = 0;
  events.forEach((event, index) => {
    if (event.type === EVENT_ID.POP) {
      const closed = open.pop();
      if (closed?.anchor) weights.set(closed.anchor, total - closed.from);
      return;
    }
    const parent = open.at(-1);
    if (parent && --parent.room < 0) {
      throw new InputError(
        `more than the limit of ${MAX_KEYS.toLocaleString('en')} keys in one mapping`,
        places.lineOfEvent(index),
      );
    }
    const hasAnchor = 'anchorStart' in event && event.anchorStart >= 0;
    const anchor = hasAnchor ? text.slice(event.anchorStart, event.anchorEnd) : '';
    if (event.type === EVENT_ID.ALIAS) {
      const weight = weights.get(anchor) ?? 0;
      total += weight;
      copied += weight;
      if (copied > MAX_FILE_BYTES) {
        throw new InputError(`with its YAML aliases expanded, ${FILE_TOO_LARGE}`, places.lineOfEvent(index));
      }
    } else if (event.type === EVENT_ID.SCALAR) {
      const weight = VALUE_BYTES + event.valueEnd - event.valueStart;
      total += weight;
      if (anchor) weights.set(anchor, weight);
    } else {
      // An alias inside its own anchor never ends.
      if (anchor) weights.set(anchor, Number.POSITIVE_INFINITY);
      open.push({ anchor, from: total, room: event.type === EVENT_ID.MAPPING ? 2 * MAX_KEYS : Infinity });
      total += VALUE_BYTES;
    }
  });
}
