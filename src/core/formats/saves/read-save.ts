import type * as v from 'valibot';
import type { Entry } from '../../sim/past';
import { begin } from '../../sim/step';
import { blamingInput, InputError } from '../input-error';
import { type LevelFile, parseLevel } from '../level-file';
import { readPack } from '../packs/read-pack';
import { relaid } from './layout';
import { CHANGE, OPENING, type Origin, SAVE_FORMAT, type Standing, VERSION } from './records';
import { unseal } from './seal';
import { spliced } from './splice';
import { checkWords } from './word-ranges';

export interface Save {
  readonly origin: Origin;
  readonly file: LevelFile;
  /** Its knowledge has yet to be checked. */
  readonly standing: Standing;
  /** Why it ends early, if a record after the first turn's could not be read. */
  readonly damage?: string;
}

/** Opens a save without simulating a turn. Any fault that leaves nothing to play is thrown as an InputError. */
export function readSave([first, ...changes]: readonly unknown[]): Save {
  const { format } = unseal(first, VERSION);
  if (format > SAVE_FORMAT) throw new InputError(`it has format ${format}, which needs a newer Lockstep`);
  const { mode, data, text, packs, layout, snapshot } = unseal(first, OPENING);
  const file = parseLevel(text, packs?.map(readPack));
  const { entries, cursor, facing, knowledge, damage } = readChanges(changes);
  const start = begin(file.level);
  const past = relaid({ snapshot, entries, cursor }, layout, start);
  checkWords(start, past);
  return { origin: { mode, data, text, packs }, file, standing: { past, facing, knowledge }, damage };
}

function readChanges(records: readonly unknown[]) {
  const entries: Entry[] = [];
  const parts = new Map<string, string>();
  let last: v.InferOutput<typeof CHANGE> | undefined;
  let damage: string | undefined;
  try {
    for (const [index, record] of records.entries()) {
      const change = unseal(record, CHANGE);
      const { serial, kept, added, cursor, learnt } = change;
      if (serial !== index + 1 || kept > entries.length || cursor > kept + added.length)
        throw new InputError('a turn is missing');
      for (const [part, splice] of learnt) parts.set(part, spliced(parts.get(part) ?? '', splice));
      entries.length = kept;
      for (const entry of added) entries.push(entry);
      last = change;
    }
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    damage = error.message;
  }
  if (!last) throw new InputError(damage ?? 'part of it is missing');
  const knowledge = blamingInput(
    () => Object.fromEntries([...parts].map(([part, json]) => [part, JSON.parse(json)])),
    'its map is misshapen',
  );
  return { entries, cursor: last.cursor, facing: last.facing, knowledge, damage };
}
