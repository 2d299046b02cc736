import { tileOf } from '../content/terrain';
import type { Command } from '../sim/command';
import type { Cell } from '../sim/grid';
import type { Level } from '../sim/level';
import { type Attempt, strictly } from './attempt';
import { Field } from './field';
import { InputError } from './input-error';
import { Keys } from './keys';
import { readMap } from './level-map';
import { RULE_KEYS, readRules } from './level-rules';
import { readSetting, SETTING_KEYS } from './level-setting';
import { type LevelTest, readTests } from './level-tests';
import { placeThings, readLegend } from './things/things';
import { linkTeleporters, wire } from './things/wiring';
import { YamlFile } from './yaml-file';

const FORMAT = 1;
const LEVEL_KEYS = ['format', 'map', 'legend', 'things', 'solution', 'tests', ...RULE_KEYS, ...SETTING_KEYS];
const NO_KEYS = new Keys(new Field({}, () => undefined));

export interface LevelFile {
  readonly level: Level;
  readonly tests: readonly LevelTest[];
  readonly solution?: readonly Command[];
}

/** Compiles the text of a level file. Any fault in it is thrown as an InputError with its line. */
export const parseLevel = (text: string): LevelFile => compileFile(new YamlFile(text));

/** The level is made without the parts that `attempt` gives up on. */
export function compileFile(file: YamlFile, attempt = strictly): LevelFile {
  const keys = attempt(() => readKeys(file.root)) ?? new Keys(file.root);
  attempt(() => checkMapIsWhole(file));
  return compile(keys, attempt);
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

function compile(keys: Keys, attempt: Attempt = strictly): LevelFile {
  const rules = attempt(() => readRules(keys)) ?? readRules(NO_KEYS);
  const legend = readLegend(keys.get('legend'), attempt);
  const mapField = keys.need('map', 'a level');
  const map = readMap(mapField, new Set(legend.keys()), attempt);
  const site = placeThings(map, mapField, legend, keys.get('things'), attempt);
  if (rules.goal === 'plates' && site.plates.length === 0) {
    attempt(() => keys.need('goal', 'a level').fail('the goal is "plates", but the level has none'));
  }
  const byCell = (things: readonly { at: Cell }[]) => new Map(things.map(({ at }, index) => [at, index]));
  const level: Level = {
    grid: map.grid,
    tiles: map.tiles,
    ground: tileOf('floor'),
    start: map.start,
    ...rules,
    ...wire(site),
    arrows: site.arrows,
    plaques: site.plaques,
    items: site.items,
    creatures: site.creatures,
    usables: site.usables,
    itemAt: byCell(site.items),
    trapdoorAt: byCell(site.trapdoors),
    teleporters: linkTeleporters(site),
    setting: attempt(() => readSetting(keys, site, rules.hearts)) ?? readSetting(NO_KEYS, site, rules.hearts),
  };
  const tests = attempt(() => readTests(keys.get('tests'), level)) ?? [];
  return { level, tests, solution: attempt(() => keys.get('solution')?.commands()) };
}
