import * as v from 'valibot';
import type { Archive } from '../../core/formats/saves/archive';

const FORMAT = 1;
const PREFIX = 'lockstep.';

/** Why something is not saved, or was not loaded. */
export type Trouble = 'unavailable' | 'newer' | 'damaged' | 'cutShort';

export interface RecordKind<Value> {
  readonly name: string;
  /** Must give every field a default, and keep the fields that it does not know. */
  readonly schema: v.GenericSchema<unknown, Value>;
}

const isNewer = (data: unknown): boolean => v.is(v.object({ format: v.pipe(v.number(), v.gtValue(FORMAT)) }), data);

const isReadable = (schema: v.GenericSchema, data: unknown): boolean =>
  v.is(v.object({ format: v.literal(FORMAT) }), data) && v.is(schema, data);

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

/** One record of an export file. What could not be stored is the later. Returns nothing if it cannot be read. */
export function recordIn<Value>({ stored, unsaved }: Archive, { name, schema }: RecordKind<Value>): Value | undefined {
  const value = unsaved[name] ?? (PREFIX + name in stored ? parseJson(stored[PREFIX + name]) : { format: FORMAT });
  return isReadable(schema, value) ? v.parse(schema, value) : undefined;
}

/** Versioned records in the browser's storage. It never throws, and never destroys what it cannot read. */
export class Shelf {
  private readonly unsaved = new Map<string, unknown>();

  /** The storage is asked for on each use, as merely naming it throws where it is blocked. */
  constructor(
    private readonly storage: () => Storage,
    private readonly onTrouble: (trouble: Trouble) => void,
  ) {}

  get hasUnsaved(): boolean {
    return this.unsaved.size > 0;
  }

  read<Value>(kind: RecordKind<Value>): Value {
    return v.parse(kind.schema, this.unsaved.get(kind.name) ?? this.load(kind).value ?? {});
  }

  /** Starts from what is stored now, so that another tab's changes are kept. */
  update<Value>(kind: RecordKind<Value>, change: (value: Value) => Value): Value {
    const stored = this.load(kind);
    const before = v.parse(kind.schema, this.unsaved.get(kind.name) ?? stored.value ?? {});
    const value = { ...change(before), format: FORMAT };
    this.unsaved.set(kind.name, value);
    if (!stored.mayReplace) return value;
    try {
      this.storage().setItem(PREFIX + kind.name, JSON.stringify(value));
      this.unsaved.delete(kind.name);
    } catch {
      this.onTrouble('unavailable');
    }
    return value;
  }

  /** Everything of ours: the stored text just as it lies, and what could not be stored. */
  export(): Omit<Archive, 'saves'> {
    const stored: Record<string, string> = {};
    try {
      const storage = this.storage();
      for (let index = 0; index < storage.length; index++) {
        const key = storage.key(index);
        if (key?.startsWith(PREFIX)) stored[key] = storage.getItem(key) ?? '';
      }
    } catch {
      this.onTrouble('unavailable');
    }
    return { stored, unsaved: Object.fromEntries(this.unsaved) };
  }

  private load<Value>({ name, schema }: RecordKind<Value>): { value?: unknown; mayReplace: boolean } {
    try {
      const text = this.storage().getItem(PREFIX + name);
      if (text === null) return { mayReplace: true };
      const value = parseJson(text);
      if (isNewer(value)) {
        this.onTrouble('newer');
        return { mayReplace: false };
      }
      if (isReadable(schema, value)) return { value, mayReplace: true };
      this.setAside(PREFIX + name, text);
      this.onTrouble('damaged');
      return { mayReplace: true };
    } catch {
      this.onTrouble('unavailable');
      return { mayReplace: false };
    }
  }

  private setAside(key: string, text: string): void {
    const storage = this.storage();
    let copy = 1;
    while (storage.getItem(`${key}.damaged-${copy}`) !== null) copy++;
    storage.setItem(`${key}.damaged-${copy}`, text);
    storage.removeItem(key);
  }
}
