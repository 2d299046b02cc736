import { DEFAULT_THEME, THEMES } from '../content/themes';
import { COMPASS, directionOf } from '../sim/direction';
import { type Edge, edgeKey, type Setting } from '../sim/level';
import { UNBREAKABLE, WALL, wallStrength } from '../sim/tile';
import type { Field } from './field';
import { Keys } from './keys';
import { readCell } from './level-map';
import { MAX_THINGS } from './limits';
import type { Site } from './things/site';

export const SETTING_KEYS = ['name', 'facing', 'theme', 'intro', 'mapped', 'torches'];

/** The keys that the rules never read. */
export function readSetting(keys: Keys, site: Site, hearts: number): Setting {
  const torches = keys.get('torches');
  return {
    name: keys.get('name')?.text().trim() || 'Untitled',
    facing: keys.get('facing')?.direction() ?? directionOf('north'),
    theme: keys.get('theme')?.word(Object.keys(THEMES), 'theme') ?? DEFAULT_THEME,
    intro: keys.get('intro')?.text().trim(),
    // One heart marks a puzzle, and a puzzle is only fair in full view.
    mapped: keys.get('mapped')?.boolean() ?? hearts === 1,
    torches: torches && readTorches(torches, site),
  };
}

function readTorches(field: Field, site: Site): Edge[] {
  const items = field.list();
  if (items.length > MAX_THINGS) field.fail(`more than the limit of ${MAX_THINGS.toLocaleString('en')} torches`);
  const taken = new Set<number>();
  return items.map((item) => {
    const keys = new Keys(item).only(['at', 'side'], 'a torch');
    const at = readCell(keys.need('at', 'a torch'), site.grid);
    const side = keys.need('side', 'a torch').direction();
    const fail = (problem: string): never => item.fail(`the torch at ${site.where(at)} ${problem}`);
    if (site.tiles[at] & WALL) fail(`is in ${site.terrainAt(at)}; "at" is the cell that it lights`);
    if (wallStrength(site.tiles[site.grid.next(at, side)]) !== UNBREAKABLE) {
      fail(`has no bedrock to hang on to the ${COMPASS[side]}`);
    }
    if (taken.has(edgeKey(at, side))) fail('overlaps another');
    taken.add(edgeKey(at, side));
    return { at, side };
  });
}
