import {
  constructFromEvents,
  EVENT_ID,
  type Event,
  FAILSAFE_SCHEMA,
  getScalarValue,
  mergeTag,
  nullCoreTag,
  parseEvents,
  SCALAR_STYLE,
} from 'js-yaml';
import { Field, type Path } from './field';
import { InputError } from './input-error';
import { FILE_TOO_LARGE, MAX_DEPTH, MAX_FILE_BYTES, MAX_KEYS } from './limits';
import { checkText } from './text';
import { checkMarks } from './yaml-size';
import { slipIn, whyEmpty } from './yaml-slips';
import { explained, respace } from './yaml-syntax';

/** Scalars stay text, so that `id: 007` and `name: 1e3` keep their spelling; a Field makes numbers of them. */
export const SCHEMA = FAILSAFE_SCHEMA.withTags(nullCoreTag, mergeTag);
/** What a value weighs beside its text, when aliases are measured against the limit on a file's size. */
const VALUE_BYTES = 16;
const LINE_BREAK = /\r\n?|\n/g;

/** One YAML document, within the limits, that can say on which line each of its values lies. */
export class YamlFile {
  readonly root: Field;
  /** As it was parsed, which is after `respace`. */
  readonly text: string;
  readonly events: Event[];
  private breaks?: number[];

  constructor(text: string) {
    checkText(text);
    checkMarks(text);
    this.text = respace(text);
    this.events = explained(text, () => parseEvents(this.text, { maxDepth: MAX_DEPTH }));
    this.weigh();
    const documents = explained(text, () => constructFromEvents(this.events, { source: this.text, schema: SCHEMA }));
    if (documents.slice(1).some((document) => document !== null)) {
      const second = this.after(0) + 1;
      throw new InputError('a second YAML document begins here; keep one to a file', this.lineOfEvent(second));
    }
    if (documents[0] === undefined || documents[0] === null) throw new InputError(whyEmpty(text), 1);
    const slip = typeof documents[0] === 'string' && slipIn(text, this.lineOfEvent(1));
    if (slip) throw slip;
    this.root = new Field(documents[0], (path, row) => this.lineOf(path, row));
  }

  /** Whether YAML has joined lines of the value, or dropped some as comments, for want of a `|`. */
  losesLines(path: Path): boolean {
    const [key, value] = this.find(path);
    const event = this.events[value];
    if (event.type !== EVENT_ID.SCALAR) return false;
    if (event.style === SCALAR_STYLE.PLAIN) {
      return event.valueStart < 0 || /[\r\n]/.test(this.text.slice(this.offsetOf(key), event.valueEnd));
    }
    const folds = event.style === SCALAR_STYLE.FOLDED_BLOCK || event.style === SCALAR_STYLE.SINGLE_QUOTED;
    return folds && /\S *\r?\n *\S/.test(this.text.slice(event.valueStart, event.valueEnd));
  }

  /** The indented comments straight after a `|` block, which may be rows of it that were indented too little. */
  commentsAfter(path: Path): { text: string; line: () => number }[] {
    const event = this.events[this.find(path)[1]];
    if (event.type !== EVENT_ID.SCALAR || event.style !== SCALAR_STYLE.LITERAL_BLOCK) return [];
    const comment = /\s*(?<= )(#.*)/y;
    comment.lastIndex = event.valueEnd;
    const comments = [];
    for (let match = comment.exec(this.text); match && comments.length < 100; match = comment.exec(this.text)) {
      const end = comment.lastIndex;
      comments.push({ text: match[1].trimEnd(), line: () => this.lineAt(end) });
    }
    return comments;
  }

  /** Refuses a file that its aliases would blow up, without expanding them, and a mapping that is slow to build. */
  private weigh(): void {
    const weights = new Map<string, number>();
    const open: { anchor: string; from: number; room: number }[] = [];
    let total = 0;
    let copied = 0;
    this.events.forEach((event, index) => {
      if (event.type === EVENT_ID.POP) {
        const closed = open.pop();
        if (closed?.anchor) weights.set(closed.anchor, total - closed.from);
        return;
      }
      const parent = open.at(-1);
      if (parent && --parent.room < 0) {
        throw new InputError(
          `more than the limit of ${MAX_KEYS.toLocaleString('en')} keys in one mapping`,
          this.lineOfEvent(index),
        );
      }
      const hasAnchor = 'anchorStart' in event && event.anchorStart >= 0;
      const anchor = hasAnchor ? this.text.slice(event.anchorStart, event.anchorEnd) : '';
      if (event.type === EVENT_ID.ALIAS) {
        const weight = weights.get(anchor) ?? 0;
        total += weight;
        copied += weight;
        if (copied > MAX_FILE_BYTES) {
          throw new InputError(`with its YAML aliases expanded, ${FILE_TOO_LARGE}`, this.lineOfEvent(index));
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

  private lineOf(path: Path, row?: number): number {
    const [key, value] = this.find(path);
    const event = this.events[value];
    const isBlock = event.type === EVENT_ID.SCALAR && event.style === SCALAR_STYLE.LITERAL_BLOCK;
    return row !== undefined && isBlock ? this.lineOfEvent(value) + row : this.lineOfEvent(key);
  }

  /** The events of a path's key and value; a list item is both. An alias or a merge ends the search early. */
  private find(path: Path): [key: number, value: number] {
    let found: [number, number] = [1, 1];
    for (const step of path) {
      const { type } = this.events[found[1]];
      if (type !== EVENT_ID.MAPPING && type !== EVENT_ID.SEQUENCE) break;
      let child = found[1] + 1;
      for (let item = 0; ; item++) {
        const event = this.events[child];
        if (event.type === EVENT_ID.POP) return found;
        const value = type === EVENT_ID.MAPPING ? this.after(child) : child;
        const isKey = event.type === EVENT_ID.SCALAR && value !== child && getScalarValue(this.text, event) === step;
        if (isKey || item === step) {
          found = [child, value];
          break;
        }
        child = this.after(value);
      }
    }
    return found;
  }

  /** The first event past a value and all that is inside it. */
  private after(start: number): number {
    let index = start;
    let depth = 0;
    do {
      const { type } = this.events[index++];
      if (type === EVENT_ID.POP) depth--;
      else if (type !== EVENT_ID.SCALAR && type !== EVENT_ID.ALIAS) depth++;
    } while (depth > 0);
    return index;
  }

  /** An empty value has no place of its own, and takes that of the one before. */
  private offsetOf(index: number): number {
    for (let at = index; at > 0; at--) {
      const event = this.events[at];
      if (event.type === EVENT_ID.ALIAS) return event.anchorStart;
      if (event.type === EVENT_ID.SCALAR && event.valueStart >= 0) return event.valueStart;
      if ('start' in event) return event.start;
    }
    return 0;
  }

  private lineOfEvent(index: number): number {
    return this.lineAt(this.offsetOf(index));
  }

  private lineAt(offset: number): number {
    this.breaks ??= Array.from(this.text.matchAll(LINE_BREAK), ({ index }) => index);
    return 2 + this.breaks.findLastIndex((index) => index < offset);
  }
}
