import type { Direction } from '../../sim/direction';
import type { Entry } from '../../sim/past';
import type { Layout } from './layout';
import { type Origin, printAction, SAVE_FORMAT, type Standing } from './records';
import { seal } from './seal';
import { type Splice, spliceBetween } from './splice';

/** A long history is cut into records of this many turns, so that damage to one spares those before it. */
const TURNS_TO_A_RECORD = 64;

/** Writes one save. It remembers what it has written, so that each later record holds only what is new. */
export class Scribe {
  /** How many records it has written. */
  length = 0;
  private readonly entries: Entry[] = [];
  private readonly knowledge = new Map<string, string>();
  private cursor?: number;
  private facing?: Direction;

  constructor(
    private readonly origin: Origin,
    private readonly layout: Layout,
  ) {}

  /** Parts of the knowledge that are left out stay as they were. */
  write({ past: { snapshot, entries, cursor }, facing, knowledge }: Standing<object>): Uint8Array[] {
    const records: Uint8Array[] = [];
    const add = (record: object): void => {
      records.push(seal({ serial: this.length++, ...record }));
    };
    if (this.length === 0) add({ format: SAVE_FORMAT, ...this.origin, layout: this.layout, snapshot });

    // An entry is never changed, and dropping one drops all that follow it.
    let kept = Math.min(this.entries.length, entries.length);
    while (kept > 0 && this.entries[kept - 1] !== entries[kept - 1]) kept--;
    const learnt = this.learn(knowledge);
    const isSame = kept === entries.length && cursor === this.cursor && facing === this.facing;
    if (isSame && learnt.length === 0) return records;

    this.entries.length = kept;
    do {
      const added = entries.slice(this.entries.length, this.entries.length + TURNS_TO_A_RECORD);
      add({
        kept: this.entries.length,
        added: added.map((entry) => ({ ...entry, action: printAction(entry.action) })),
        cursor: Math.min(cursor, this.entries.push(...added)),
        facing,
        learnt: learnt.splice(0),
      });
    } while (this.entries.length < entries.length);
    this.cursor = cursor;
    this.facing = facing;
    return records;
  }

  private learn(knowledge: object): [string, Splice][] {
    return Object.entries(knowledge).flatMap(([part, value]): [string, Splice][] => {
      const [before, after] = [this.knowledge.get(part) ?? '', JSON.stringify(value)];
      this.knowledge.set(part, after);
      return before === after ? [] : [[part, spliceBetween(before, after)]];
    });
  }
}
