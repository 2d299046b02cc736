import { COLLECTION_STYLE, EVENT_ID, type Event, getScalarValue, parseEvents, SCALAR_STYLE } from 'js-yaml';

/** Where a value lies in the text. An empty one has no length. */
export interface Span {
  readonly kind: 'scalar' | 'block text' | 'list' | 'mapping';
  readonly start: number;
  readonly end: number;
  /** A list or mapping in brackets. */
  readonly isFlow?: boolean;
  readonly entries: readonly Entry[];
}

/** An item of a list, or a key and its value. */
export interface Entry {
  readonly key: string | number;
  /** Of its key, or of its dash. */
  readonly start: number;
  /** Just past its colon or its dash. */
  readonly lead: number;
  readonly value: Span;
}

/** White space, commas and comments. */
const GAP = /(?:[\s,]|#.*)*/y;
const COLON = /[ \t]*:?/y;
export const REST_OF_LINE = /.*/y;

export function skip(pattern: RegExp, text: string, from: number): number {
  pattern.lastIndex = from;
  return pattern.test(text) ? pattern.lastIndex : from;
}

/** The parser says where values begin. This adds where they end. */
export function outlineOf(text: string, events: readonly Event[] = parseEvents(text, {})): Span {
  let next = 1;

  function read(from: number): Span {
    const event = events[next++];
    const scalar = (start: number, end: number): Span => ({ kind: 'scalar', start, end, entries: [] });
    if (event.type === EVENT_ID.ALIAS) return scalar(event.anchorStart - 1, event.anchorEnd);
    if (event.type === EVENT_ID.SCALAR) {
      const { style, valueStart, valueEnd } = event;
      if (valueStart < 0) return scalar(from, from);
      if (style === SCALAR_STYLE.PLAIN) return scalar(valueStart, valueEnd);
      if (style < SCALAR_STYLE.LITERAL_BLOCK) return scalar(valueStart - 1, valueEnd + 1);
      const written = text.slice(valueStart, valueEnd).trimEnd().length;
      return {
        ...scalar(valueStart, written ? skip(REST_OF_LINE, text, valueStart + written) : valueStart - 1),
        kind: 'block text',
      };
    }
    if (!('start' in event)) return scalar(from, from);
    const { start } = event;
    const isList = event.type === EVENT_ID.SEQUENCE;
    const isFlow = event.style === COLLECTION_STYLE.FLOW;
    const hasBrackets = isFlow && '[{'.includes(text[start]);
    const entries: Entry[] = [];
    let end = hasBrackets ? start + 1 : start;
    while (events[next].type !== EVENT_ID.POP) {
      const entryStart = skip(GAP, text, end);
      const name = events[next];
      const key = !isList && name.type === EVENT_ID.SCALAR ? getScalarValue(text, name) : entries.length;
      const lead = isList ? entryStart + Number(!isFlow) : skip(COLON, text, read(entryStart).end);
      const value = read(lead);
      entries.push({ key, start: entryStart, lead, value });
      end = value.end;
    }
    next++;
    return {
      kind: isList ? 'list' : 'mapping',
      start,
      end: hasBrackets ? skip(GAP, text, end) + 1 : end,
      isFlow,
      entries,
    };
  }
  return read(0);
}
