import type { TerrainPack } from '../../content/terrain-pack';
import type { Attempt } from '../attempt';
import type { Field } from '../field';
import { quote } from '../input-error';
import { Keys } from '../keys';
import { type LegendTerrains, readLegendTerrains } from '../legend-terrains';
import { isGlyph } from '../level-map';
import { readQualified } from '../level-packs';

import { kindsWith, readTemplate, type Template } from './kinds';

export const LETTER = /^\S$/u;

export interface Legend extends LegendTerrains {
  /** By letter. */
  readonly things: ReadonlyMap<string, readonly Template[]>;
  /** Knows the creatures of the level's packs too. */
  readTemplate(field: Field): Template;
}

export function readLegend(field: Field | undefined, packs: readonly TerrainPack[], attempt: Attempt): Legend {
  const kinds = kindsWith(packs);
  const names = Object.keys(kinds);
  const read = (item: Field) => readTemplate(item, kinds, (kind) => readQualified(kind, names, 'kind', packs));
  const things = new Map<string, Template[]>();
  const terrains = new Map<string, Field>();
  for (const [letter, entry] of field?.entries() ?? []) {
    if (!LETTER.test(letter)) entry.fail(`a legend letter must be one character, not ${quote(letter)}`);
    if (isGlyph(letter)) entry.fail(`${quote(letter)} is a map glyph, so it cannot be a legend letter`);
    const readItem = (item: Field): Template | undefined => {
      const keys = new Keys(item);
      if (!keys.written('terrain')) return read(item);
      keys.get('kind')?.fail('write a thing on a terrain as a list: [{ terrain: … }, { kind: … }]');
      if (terrains.has(letter)) item.fail(`${quote(letter)} has two terrains`);
      terrains.set(letter, keys.only(['terrain'], 'a terrain').need('terrain', 'a terrain'));
      return undefined;
    };
    const templates = entry.oneOrMore().flatMap((item) => attempt(() => readItem(item), item) ?? []);
    for (const { keys } of templates) keys.get('at')?.fail('a legend entry takes no "at": its letter places it');
    if (templates.length > 0 || !terrains.has(letter)) things.set(letter, templates);
  }
  return { things, readTemplate: read, ...readLegendTerrains(terrains, packs, attempt) };
}
