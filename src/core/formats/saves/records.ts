import * as v from 'valibot';
import type { PackFiles } from '../../content/terrain-pack';
import { COMMANDS } from '../../sim/command';
import { DIRECTIONS, type Direction } from '../../sim/direction';
import type { Entry, Past } from '../../sim/past';
import { printCommands } from '../commands';
import { MAX_LEVEL_PACKS } from '../packs/limits';
import { COUNT, WORDS } from './seal';

/** A save is a list of sealed records: an opening, then a change for each turn, undo or note. */
export const SAVE_FORMAT = 1;

/** What a save holds that never changes. */
export interface Origin {
  /** Such as `campaign`. */
  readonly mode: string;
  /** The mode's own plain data, which it must check when it reads it. */
  readonly data: unknown;
  /** The whole of the level's file. */
  readonly text: string;
  /** The whole of each pack that it names, so that the save outlives them. */
  readonly packs?: readonly PackFiles[];
}

/** What a save holds of the play. */
export interface Standing<Known = unknown> {
  readonly past: Past;
  readonly facing: Direction;
  /** What the player has seen and noted, as an object of plain data. */
  readonly knowledge: Known;
}

export const printAction = (action: Entry['action']): string =>
  action === 'restart' ? action : printCommands([action]);

const MOST_BANKS = 64;
const FACING = v.picklist(DIRECTIONS);

const ACTIONS = new Map<string, Entry['action']>(
  [...COMMANDS, 'restart' as const].map((each) => [printAction(each), each]),
);
const ACTION = v.pipe(
  v.picklist([...ACTIONS.keys()]),
  v.transform((text) => ACTIONS.get(text) as Entry['action']),
);

export const VERSION = v.object({ format: COUNT });

export const OPENING = v.object({
  format: v.literal(SAVE_FORMAT),
  mode: v.string(),
  data: v.optional(v.unknown()),
  text: v.string(),
  packs: v.optional(v.pipe(v.array(v.record(v.string(), v.instance(Uint8Array))), v.maxLength(MAX_LEVEL_PACKS))),
  layout: v.pipe(
    v.array(v.object({ bank: v.string(), length: COUNT, keys: v.optional(WORDS) })),
    v.maxLength(MOST_BANKS),
  ),
  snapshot: WORDS,
});

export const CHANGE = v.object({
  /** Its place in the save, so that a lost record is noticed. */
  serial: COUNT,
  /** So many of the entries stay, and `added` follow them. */
  kept: COUNT,
  added: v.array(v.object({ action: ACTION, facing: FACING, delta: WORDS })),
  cursor: COUNT,
  facing: FACING,
  /** For each part of the knowledge that changed, a splice of its JSON. */
  learnt: v.array(v.tuple([v.string(), v.strictTuple([COUNT, v.string(), COUNT])])),
});
