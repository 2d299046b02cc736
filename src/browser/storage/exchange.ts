import * as v from 'valibot';
import type { Archive } from '../../core/formats/saves/archive';
import { FORMAT, PREFIX, parseJson, type RecordKind } from './shelf';

/** One record of an export file. What could not be stored is the later. Returns nothing if it cannot be read. */
export function recordIn<Value>({ stored, unsaved }: Archive, { name, schema }: RecordKind<Value>): Value | undefined {
  const value = unsaved[name] ?? (PREFIX + name in stored ? parseJson(stored[PREFIX + name]) : { format: FORMAT });
  const { success, output } = v.safeParse(schema, value);
  return success && v.is(v.object({ format: v.literal(FORMAT) }), value) ? output : undefined;
}
