import { tileOf } from '../content/terrain';
import type { TerrainPack } from '../content/terrain-pack';
import type { Command } from '../sim/command';
import type { Cell } from '../sim/grid';
import type { Level } from '../sim/level';
import { type Attempt, strictly } from './attempt';
import { Field } from './field';
import { FORMAT_KEY, keysOfFile } from './file-format';
import { InputError } from './input-error';
import { needed, optional, readKeys } from './key-table';
import { Keys } from './keys';
import { GLYPH_NAMES, MAP, readMap } from './level-map';
import { findPacks, PACK_NAMES, type PackFinder, pickPacks } from './level-packs';
import { RULE_KEYS, readRules } from './level-rules';
import { readSetting, SETTING_KEYS } from './level-setting';
import { type LevelTest, readTests, testShape } from './level-tests';
import { COMMAND_TEXT, deferred } from './shape';
import { readLegend } from './things/legend';
import { placeThings } from './things/placing';
import { LEGEND, THINGS } from './things/schema';
import { linkTeleporters, wire } from './things/wiring';
import { YamlFile } from './yaml-file';

const PART_KEYS = {
  packs: optional(
    deferred(PACK_NAMES),
    'The terrain packs that it uses. Their terrains and creatures are written PACK/NAME.',
  ),
  map: needed(deferred(MAP), `The cells, as a "|" block. ${GLYPH_NAMES}.`),
  legend: optional(
    deferred(LEGEND),
    'Letters for the map: each gives a thing with no "at", a terrain, or a list of those.',
  ),
  things: optional(deferred(THINGS), 'Things placed by cell. Their order makes no difference to play.'),
  solution: optional(deferred(COMMAND_TEXT), 'Commands that win, such as "n n ue .". Their number is par.'),
  tests: optional(
    deferred({ schema: { type: 'array', items: testShape(new Set()).schema } }),
    'Plays from the start, and what each must lead to.',
  ),
};

export const LEVEL_KEYS = { ...FORMAT_KEY, ...PART_KEYS, ...RULE_KEYS, ...SETTING_KEYS };

const NO_KEYS = new Keys(new Field({}, () => undefined));

export interface LevelFile {
  readonly level: Level;
  readonly tests: readonly LevelTest[];
  readonly solution?: readonly Command[];
  /** Those that it names: what to give `parseLevel` to compile it again. */
  readonly packs: readonly TerrainPack[];
}

/**
 * Compiles the text of a level file, with those of some packs that it names. Any fault in it is thrown as an InputError
 * with its line.
 */
export const parseLevel = (text: string, packs: readonly TerrainPack[] = []): LevelFile =>
  compileFile(new YamlFile(text), strictly, packs);

/** Likewise, but first looks for its packs. */
export async function openLevel(text: string, finder: PackFinder): Promise<LevelFile> {
  const file = new YamlFile(text);
  return compileFile(file, strictly, await findPacks(levelKeys(file.root).get('packs'), finder));
}

/** The level is made without the parts that `attempt` gives up on. */
export function compileFile(file: YamlFile, attempt = strictly, packs: readonly TerrainPack[] = []): LevelFile {
  const keys = attempt(() => levelKeys(file.root)) ?? new Keys(file.root);
  attempt(() => checkMapIsWhole(file));
  return compile(keys, attempt, packs);
}

/** Compiles a level that is already plain data, in the shape of the file. Its errors have no line. */
export const readLevel = (data: unknown, packs: readonly TerrainPack[] = []): LevelFile =>
  compile(levelKeys(new Field(data, () => undefined)), strictly, packs);

const levelKeys = (root: Field): Keys => keysOfFile(root, Object.keys(LEVEL_KEYS), 'the level');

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

function compile(keys: Keys, attempt: Attempt, offered: readonly TerrainPack[]): LevelFile {
  const rules = attempt(() => readRules(keys)) ?? readRules(NO_KEYS);
  const parts = readKeys(keys, PART_KEYS, 'a level');
  const packs = pickPacks(parts.packs, offered, attempt);
  const legend = readLegend(parts.legend, packs, attempt);
  const map = readMap(parts.map, legend, attempt);
  const site = placeThings(map, parts.map, legend, parts.things, attempt);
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
  const tests = attempt(() => readTests(parts.tests, level)) ?? [];
  return { level, tests, solution: attempt(() => parts.solution?.commands()), packs };
}
