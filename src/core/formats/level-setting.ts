import { DEFAULT_THEME, PLACES, placeOf, THEMES, themeNamed } from '../content/themes';
import { COMPASS } from '../sim/direction';
import { type Edge, edgeKey, type Setting } from '../sim/level';
import { UNBREAKABLE, WALL, wallStrength } from '../sim/tile';
import type { Field } from './field';
import { mappingOf, needed, optional, readKeys, usually } from './key-table';
import type { Keys } from './keys';
import { readCell } from './level-map';
import { MAX_THINGS } from './limits';
import { DIRECTION, deferred, FLAG, integer, listOf, mapped, POINT, type Shape, TEXT, word } from './shape';
import type { Site } from './things/site';

const UNTITLED = 'Untitled';
const LINE = mapped(TEXT, (text) => text.trim());
const AT = needed(deferred(POINT), 'The open cell that it is in, as [x, y].');

export function propKindsOf(theme: string): { models: string[]; kinds: string[] } {
  const models = PLACES.flatMap((place) => themeNamed(theme).props[place]);
  return { models, kinds: models.map((model) => model.replace(`${theme}-`, '')) };
}

const PROP_KINDS = [...new Set(Object.keys(THEMES).flatMap((theme) => propKindsOf(theme).kinds))];
export const TORCH = mappingOf({ at: AT, side: needed(DIRECTION, 'The wall that it hangs on.') }, 'a torch');
export const PROP = mappingOf(
  {
    kind: needed(deferred(word(PROP_KINDS, 'prop')), 'One of the props of the level’s theme.'),
    at: AT,
    side: optional(DIRECTION, 'The wall that it is on. One that hangs from the roof has none.'),
  },
  'a prop',
);

const many = (item: Shape<unknown>, name: string): Shape<Field[]> =>
  listOf(deferred(item), 0, MAX_THINGS, `more than the limit of ${MAX_THINGS.toLocaleString('en')} ${name}`);

export const SETTING_KEYS = {
  name: usually(
    UNTITLED,
    mapped(LINE, (name) => name || UNTITLED),
    'The level’s title.',
  ),
  facing: usually('north', DIRECTION, 'Where the player looks at the start.'),
  theme: usually(DEFAULT_THEME, word(Object.keys(THEMES), 'theme'), 'The stonework, props and music.'),
  intro: optional(LINE, 'A line shown as the level begins.'),
  mapped: optional(FLAG, 'Whether the whole map is known from the start. If left out, true when "hearts" is 1.'),
  roof: optional(integer(2, 12), 'The height of the roof. If left out, it follows the shape of each room.'),
  trim: usually(true, FLAG, 'Whether rooms get ribs and piers.'),
  skylights: usually(true, FLAG, 'Whether halls get skylights.'),
  torches: optional(many(TORCH, 'torches'), 'Torches, in place of those that the game would hang.'),
  props: optional(many(PROP, 'props'), 'Props, in place of those that the game would place.'),
};

/** The keys that the rules never read. */
export function readSetting(keys: Keys, site: Site, hearts: number): Setting {
  const values = readKeys(keys, SETTING_KEYS, 'a level');
  const taken = new Set<string>();
  return {
    ...values,
    // One heart marks a puzzle, and a puzzle is only fair in full view.
    mapped: values.mapped ?? hearts === 1,
    terrains: site.terrains,
    torches: values.torches?.flatMap((item) => site.attempt(() => readTorch(item, site, taken), item) ?? []),
    props: values.props?.flatMap((item) => site.attempt(() => readProp(item, site, taken, values.theme), item) ?? []),
  };
}

function readTorch(item: Field, site: Site, taken: Set<string>): Edge {
  const { at, side } = TORCH.read(item);
  const torch = { at: readCell(at, site.grid), side };
  const problem = misfit(torch, site, taken);
  return problem ? item.fail(`the torch at ${site.where(torch.at)} ${problem}`) : torch;
}

type Prop = NonNullable<Setting['props']>[number];

function readProp(item: Field, site: Site, taken: Set<string>, theme: string): Prop {
  const { side, ...fields } = PROP.read(item);
  const { models, kinds } = propKindsOf(theme);
  const kind = fields.kind.word(kinds, `${theme} prop`);
  const model = models[kinds.indexOf(kind)];
  const at = readCell(fields.at, site.grid);
  const fail = (problem: string): never => item.fail(`the ${kind} at ${site.where(at)} ${problem}`);
  const isHanging = placeOf(themeNamed(theme).props, model) === 'roof';
  if (isHanging && side !== undefined) fail('hangs from the roof, so it has no "side"');
  if (!isHanging && side === undefined) item.fail(`the ${kind} needs "side"`);
  const usable = side === undefined ? undefined : site.usables.get(edgeKey(at, side));
  const problem = misfit({ at, side }, site, taken) ?? (usable && `would hide the ${usable.kind} on that wall`);
  return problem ? fail(problem) : { model, at, side };
}

/** Takes a wall, or with no side a roof, and says what is wrong with it. */
function misfit({ at, side }: Omit<Prop, 'model'>, site: Site, taken: Set<string>): string | undefined {
  if (site.tiles[at] & WALL) return `is in ${site.terrainAt(at)}; "at" is the open cell in front of it`;
  if (side !== undefined && wallStrength(site.tiles[site.grid.next(at, side)]) !== UNBREAKABLE) {
    return `has no bedrock to hang on to the ${COMPASS[side]}`;
  }
  const place = [at, side].join();
  if (taken.has(place)) return 'overlaps another';
  taken.add(place);
  return undefined;
}
