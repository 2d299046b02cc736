import type { Command } from '../../sim/command';
import { COMPASS_LETTERS, type Direction } from '../../sim/direction';
import { printCommands } from '../commands';
import { FORMAT_KEY, keysOfFile } from '../file-format';
import { InputError } from '../input-error';
import { needed, optional, readKeys } from '../key-table';
import { printEntry } from '../print-level';
import { COMMAND_TEXT, mapped, TEXT } from '../shape';
import { YamlFile } from '../yaml-file';
import { type Document, documentsOf, printDocuments, within } from './documents';

export const MAX_REPLAY_MOVES = 100_000;

const MOVES = mapped(COMMAND_TEXT, (moves, field) =>
  moves.length > MAX_REPLAY_MOVES
    ? field.fail(`the replay is longer than the limit of ${MAX_REPLAY_MOVES.toLocaleString('en')} commands`)
    : moves,
);

const FACINGS = mapped(TEXT, (text, field) => {
  const letters = text.replace(/\s/g, '').toLowerCase();
  if (letters.length > MAX_REPLAY_MOVES || !/^[nesw]*$/.test(letters))
    field.fail('"facings" must be one of n, e, s and w for each command');
  return Array.from(letters, (letter) => COMPASS_LETTERS.indexOf(letter) as Direction);
});

const REPLAY_KEYS = {
  ...FORMAT_KEY,
  replay: needed(MOVES, 'The commands that were played. The level follows, under a line "---".'),
  facings: optional(FACINGS, 'The way that the player looked for each command: n, e, s or w.'),
  hash: optional(TEXT, 'The hash of the last state, which tells whether it still ends as it did.'),
};

export interface Play {
  readonly moves: readonly Command[];
  readonly facings?: readonly Direction[];
  readonly hash?: string;
}

interface ReplayFile extends Play {
  /** Not yet checked. */
  readonly level: Document;
}

export function parseReplay(text: string): ReplayFile {
  const [heading = { text, linesBefore: 0 }, level, second] = documentsOf(text);
  const play = within(heading, (yaml) => {
    const keys = keysOfFile(new YamlFile(yaml).root, Object.keys(REPLAY_KEYS), 'a replay');
    const { replay: moves, facings, hash } = readKeys(keys, REPLAY_KEYS, 'a replay');
    if (facings && facings.length !== moves.length)
      keys.get('facings')?.fail(`there are ${facings.length} facings for ${moves.length} commands`);
    return { moves, facings, hash: hash?.trim().toLowerCase() };
  });
  if (!level) throw new InputError('the replay has no level; put it under a line "---"', 1);
  if (second) throw new InputError('a second level begins here; a replay has one', second.linesBefore + 1);
  return { ...play, level };
}

export function printReplay({ moves, facings, hash }: Play, level: string): string {
  const heading = { replay: printCommands(moves), facings: facings?.map((way) => COMPASS_LETTERS[way]).join(''), hash };
  const entries = Object.entries(heading).map(([key, value]) => (value === undefined ? '' : printEntry(key, value)));
  return printDocuments(entries.join(''), [level]);
}
