import { DEFAULT_THEME, PLACES, placeOf, THEMES, themeNamed } from '../content/themes';
import { COMPASS, directionOf } from '../sim/direction';
import { type Edge, edgeKey, type Setting } from '../sim/level';
import { UNBREAKABLE, WALL, wallStrength } from '../sim/tile';
import type { Field } from './field';
import { Keys } from './keys';
import { readCell } from './level-map';
import { MAX_THINGS } from './limits';
import type { Site } from './things/site';

export const SETTING_KEYS = 'name facing theme intro mapped roof trim skylights torches props'.split(' ');
const ROOF = { least: 2, most: 12 };

/** The keys that the rules never read. */
export function readSetting(keys: Keys, site: Site, hearts: number): Setting {
  const theme = keys.get('theme')?.word(Object.keys(THEMES), 'theme') ?? DEFAULT_THEME;
  const taken = new Set<string>();
  return {
    name: keys.get('name')?.text().trim() || 'Untitled',
    facing: keys.get('facing')?.direction() ?? directionOf('north'),
    theme,
    intro: keys.get('intro')?.text().trim(),
    // One heart marks a puzzle, and a puzzle is only fair in full view.
    mapped: keys.get('mapped')?.boolean() ?? hearts === 1,
    roof: keys.get('roof')?.integer(ROOF.least, ROOF.most),
    trim: keys.get('trim')?.boolean() ?? true,
    skylights: keys.get('skylights')?.boolean() ?? true,
    torches: itemsOf(keys, 'torches')?.flatMap((item) => site.attempt(() => readTorch(item, site, taken), item) ?? []),
    props: itemsOf(keys, 'props')?.flatMap(
      (item) => site.attempt(() => readProp(item, site, taken, theme), item) ?? [],
    ),
  };
}

function itemsOf(keys: Keys, key: string): Field[] | undefined {
  const field = keys.get(key);
  const items = field?.list();
  if (items && items.length > MAX_THINGS)
    field?.fail(`more than the limit of ${MAX_THINGS.toLocaleString('en')} ${key}`);
  return items;
}

function readTorch(item: Field, site: Site, taken: Set<string>): Edge {
  const keys = new Keys(item).only(['at', 'side'], 'a torch');
  const torch = { at: readCell(keys.need('at', 'a torch'), site.grid), side: keys.need('side', 'a torch').direction() };
  const problem = misfit(torch, site, taken);
  return problem ? item.fail(`the torch at ${site.where(torch.at)} ${problem}`) : torch;
}

type Prop = NonNullable<Setting['props']>[number];

function readProp(item: Field, site: Site, taken: Set<string>, theme: string): Prop {
  const keys = new Keys(item).only(['kind', 'at', 'side'], 'a prop');
  const { props } = themeNamed(theme);
  const models = PLACES.flatMap((place) => props[place]);
  const kinds = models.map((model) => model.replace(`${theme}-`, ''));
  const kind = keys.need('kind', 'a prop').word(kinds, `${theme} prop`);
  const model = models[kinds.indexOf(kind)];
  const at = readCell(keys.need('at', 'a prop'), site.grid);
  const fail = (problem: string): never => item.fail(`the ${kind} at ${site.where(at)} ${problem}`);
  const isHanging = placeOf(props, model) === 'roof';
  if (isHanging && keys.get('side')) fail('hangs from the roof, so it has no "side"');
  const side = isHanging ? undefined : keys.need('side', `the ${kind}`).direction();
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
