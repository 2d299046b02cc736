import { EVENT_ID, type Event, getScalarValue, SCALAR_STYLE } from 'js-yaml';
import type { Path } from './field';

const LINE_BREAK = /\r\n?|\n/g;

/** Finds where the values of a parsed text lie. An event is named by its index. */
export class YamlPlaces {
  private breaks?: number[];

  constructor(
    private readonly text: string,
    private readonly events: readonly Event[],
  ) {}

  lineOf(path: Path, row?: number): number {
    const [key, value] = this.find(path);
    const event = this.events[value];
    const isBlock = event.type === EVENT_ID.SCALAR && event.style === SCALAR_STYLE.LITERAL_BLOCK;
    return row !== undefined && isBlock ? this.lineOfEvent(value) + row : this.lineOfEvent(key);
  }

  /** The events of a path's key and value; a list item is both. An alias or a merge ends the search early. */
  find(path: Path): [key: number, value: number] {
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
  after(start: number): number {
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
  offsetOf(index: number): number {
    for (let at = index; at > 0; at--) {
      const event = this.events[at];
      if (event.type === EVENT_ID.ALIAS) return event.anchorStart;
      if (event.type === EVENT_ID.SCALAR && event.valueStart >= 0) return event.valueStart;
      if ('start' in event) return event.start;
    }
    return 0;
  }

  lineOfEvent(index: number): number {
    return this.lineAt(this.offsetOf(index));
  }

  lineAt(offset: number): number {
    this.breaks ??= Array.from(this.text.matchAll(LINE_BREAK), ({ index }) => index);
    return 2 + this.breaks.findLastIndex((index) => index < offset);
  }
}
