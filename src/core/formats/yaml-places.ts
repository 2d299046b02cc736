import { EVENT_ID, type Event, getScalarValue, SCALAR_STYLE } from 'js-yaml';
import type { Path } from './field';

const LINE_BREAK = /\r\n?|\n/g;

/** Finds where the values of a parsed text lie. An event is named by its index. */
export class YamlPlaces {
  private breaks?: number[];
  private readonly children = new Map<number, number[]>();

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
      const children = this.childrenOf(found[1]);
      const key =
        type === EVENT_ID.SEQUENCE
          ? children[Number(step)]
          : children.find((child, i) => i % 2 === 0 && this.textOf(child) === step);
      if (key === undefined) break;
      found = [key, type === EVENT_ID.MAPPING ? this.after(key) : key];
    }
    return found;
  }

  /** A list's items, or a mapping's keys and values by turns. They are kept, since the editor asks for each fault. */
  private childrenOf(parent: number): number[] {
    const known = this.children.get(parent);
    if (known) return known;
    const children: number[] = [];
    for (let child = parent + 1; this.events[child].type !== EVENT_ID.POP; child = this.after(child))
      children.push(child);
    this.children.set(parent, children);
    return children;
  }

  private textOf(index: number): string | undefined {
    const event = this.events[index];
    return event.type === EVENT_ID.SCALAR ? getScalarValue(this.text, event) : undefined;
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
