import { InputError } from '../formats/input-error';
import type { Stratum } from './depths';
import type { Dice } from './dice';

export interface Template {
  /** Its file, section and own name, such as `crypt/room/nave`. */
  readonly name: string;
  readonly rows: readonly string[];
}

/** By file and section, such as `crypt/room`. */
export type Templates = ReadonlyMap<string, readonly Template[]>;

export const PATCH_MARK = '*';

/** What each chance cell may become, all equally likely. */
export const CHANCE_CELLS: Readonly<Record<string, Readonly<Record<Stratum, string>>>> = {
  1: { crypt: '.#', cistern: '.#', ruin: '.,#', forge: '.#' },
  2: { crypt: '.O', cistern: '.~', ruin: '.,~', forge: '.O' },
  3: { crypt: '...,', cistern: '..,', ruin: '.,', forge: '..,' },
  4: { crypt: '#%.', cistern: '#%~', ruin: '%=,.', forge: '%=.' },
};

/** Reads the files of `assets/rooms`, given by path: bands of templates side by side, each under its name. */
export function parseTemplates(files: Readonly<Record<string, string>>): Templates {
  const sections = new Map<string, Template[]>();
  for (const [path, text] of Object.entries(files)) {
    const file = path.replace(/^.*\/|\.txt$/g, '');
    let section = file;
    const lines = text.split(/\r\n?|\n/).map((line) => line.trim());
    for (const band of lines.join('\n').match(/[^\n]+(\n[^\n]+)*/g) ?? []) {
      const [names, ...rows] = band.split('\n').map((line) => line.split(/\s+/));
      if (names[0].startsWith('[')) section = `${file}/${names[0].slice(1, -1)}`;
      else {
        const templates = sections.get(section) ?? [];
        sections.set(section, templates);
        for (const template of readBand(section, names, rows)) templates.push(template);
      }
    }
  }
  return sections;
}

function readBand(section: string, names: readonly string[], lines: readonly string[][]): Template[] {
  if (lines.length === 0 || lines.some((line) => line.length !== names.length)) {
    throw new InputError(`the band of ${section}/${names[0]} needs a row for each of its names on every line`);
  }
  return names.map((name, column) => {
    const rows = lines.map((line) => line[column]);
    if (rows.some((row) => row.length !== rows[0].length)) {
      throw new InputError(`the rows of the template ${section}/${name} differ in length`);
    }
    return { name: `${section}/${name}`, rows };
  });
}

/** One casting of a template: mirrored or not, with a patch on each block of marks and its chance cells rolled. */
export function cast(template: Template, nextPatch: () => Template, stratum: Stratum, dice: Dice): string[][] {
  const cells = mirrored(template, dice);
  cells.forEach((row, top) => {
    for (let left = row.indexOf(PATCH_MARK); left >= 0; left = row.indexOf(PATCH_MARK)) {
      for (const [y, glyphs] of mirrored(nextPatch(), dice).entries()) {
        cells[top + y].splice(left, glyphs.length, ...glyphs);
      }
    }
  });
  return cells.map((row) =>
    row.map((glyph) => (glyph in CHANCE_CELLS ? dice.pick(CHANCE_CELLS[glyph][stratum]) : glyph)),
  );
}

function mirrored({ rows }: Template, dice: Dice): string[][] {
  const isAcross = dice.chance(50);
  const cells = rows.map((row) => (isAcross ? [...row].reverse() : [...row]));
  return dice.chance(50) ? cells.reverse() : cells;
}
