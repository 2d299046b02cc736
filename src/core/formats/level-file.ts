import { tileOf } from '../content/terrain';
import type { Command } from '../sim/command';
import type { Level } from '../sim/level';
import { Field } from './field';
import { InputError } from './input-error';
import { Keys } from './keys';
import { readMap } from './level-map';
import { readSetting, SETTING_KEYS } from './level-setting';
import { type LevelTest, readTests } from './level-tests';
import { MAX_HEARTS } from './limits';
import { placeThings, readLegend } from './things/things';
import { wire } from './things/wiring';
import { YamlFile } from './yaml-file';

const FORMAT = 1;
const DEFAULT_HEARTS = 3;
const LEVEL_KEYS = ['format', 'hearts', 'map', 'legend', 'things', 'solution', 'tests', ...SETTING_KEYS];

export interface LevelFile {
  readonly level: Level;
  readonly tests: readonly LevelTest[];
  readonly solution?: readonly Command[];
}

/** Compiles the text of a level file. Any fault in it is thrown as an InputError with its line. */
export function parseLevel(text: string): LevelFile {
  const file = new YamlFile(text);
  const keys = readKeys(file.root);
  checkMapIsWhole(file);
  return compile(keys);
}

/** Compiles a level that is already plain data, in the shape of the file. Its errors have no line. */
export const readLevel = (data: unknown): LevelFile => compile(readKeys(new Field(data, () => undefined)));

/** The format comes first: a newer file's unknown keys are not its author's mistake. */
function readKeys(root: Field): Keys {
  const keys = new Keys(root);
  const format = keys.get('format');
  if (format && Number(format.text()) > FORMAT) {
    format.fail(`format ${Number(format.text())} needs a newer Lockstep; this one reads format ${FORMAT}`);
  }
  format?.integer(1, FORMAT);
  return keys.only(LEVEL_KEYS, 'the level');
}

/** `#` is a wall to us and a comment to YAML, so a slip can drop or join rows and still leave valid YAML. */
function checkMapIsWhole(file: YamlFile): void {
  for (const [key, field] of file.root.entries()) {
    if (key.toLowerCase() !== 'map') continue;
    if (file.losesLines([key])) field.fail('write the map as "map: |", with its rows indented on the lines below');
    const lost = file.commentsAfter([key]).find(({ text }) => looksLikeRow(text));
    if (lost) {
      const cause = 'this row is indented less than the first row of the map, so YAML takes it for a comment';
      throw new InputError(`${cause}; start the first row with "#" instead of spaces`, lost.line());
    }
  }
}

/** Open floor and no word. A lost row of solid wall is bedrock either way. */
const looksLikeRow = (comment: string): boolean => /[.@>]/.test(comment) && !/[a-z]{2}/.test(comment);

function compile(keys: Keys): LevelFile {
  const hearts = keys.get('hearts')?.integer(1, MAX_HEARTS) ?? DEFAULT_HEARTS;
  const legend = readLegend(keys.get('legend'));
  const mapField = keys.need('map', 'a level');
  const map = readMap(mapField, new Set(legend.keys()));
  const site = placeThings(map, mapField, legend, keys.get('things'));
  const level: Level = {
    grid: map.grid,
    tiles: map.tiles,
    ground: tileOf('floor'),
    start: map.start,
    hearts,
    ...wire(site),
    arrows: site.arrows,
    creatures: site.creatures,
    usables: site.usables,
    setting: readSetting(keys, site, hearts),
  };
  return { level, tests: readTests(keys.get('tests'), level), solution: keys.get('solution')?.commands() };
}
