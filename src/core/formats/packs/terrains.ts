import { TERRAINS, type Terrain, type TerrainName } from '../../content/terrain';
import type { PackTerrain } from '../../content/terrain-pack';
import type { Art } from '../../sim/guise';
import { type TerrainRules, UNBREAKABLE } from '../../sim/tile';
import type { Field } from '../field';
import { quote } from '../input-error';
import { Keys } from '../keys';
import { MAX_TILES, SHEET_SIZES } from './limits';
import { readColour, readNamed } from './names';
import type { Sheets } from './sheets';

const ART_KEYS = ['size', 'tiles', 'heights', 'gloss'];
const KEYS = ['title', 'like', 'strength', 'colour', 'color', 'sheet', ...ART_KEYS];
export const LIKES = TERRAINS.flatMap((row) => ('glyph' in row ? row.name : []));
/** These can be combined. The first that a terrain has decides how it is built. */
const FLOORS: readonly TerrainName[] = ['low roof', 'spikes', 'rough', 'cross', 'floor'];
const BREAKABLE: readonly TerrainName[] = ['brick', 'timber'];
const USUAL_GLOSS = 0.3;

export function readTerrain(name: string, field: Field, sheets: Sheets): PackTerrain {
  const keys = new Keys(field).only(KEYS, 'a terrain');
  const likeField = keys.need('like', 'a terrain');
  const likes = likeField.oneOrMore().map((item) => item.word(LIKES, 'terrain'));
  if (likes.length !== 1 && !(likes.length > 0 && likes.every((like) => FLOORS.includes(like))))
    likeField.fail(`"like" must be one terrain, or several of ${FLOORS.map(quote).join(', ')}`);
  const like = FLOORS.find((floor) => likes.some((each) => each === floor)) ?? likes[0];
  const rules: TerrainRules = Object.assign({}, ...likes.map(rulesOf));
  const strength = keys.get('strength');
  if (strength && !BREAKABLE.includes(like)) strength.fail('only a terrain like brick or timber has a "strength"');
  if (strength) rules.strength = strength.integer(1, UNBREAKABLE - 1);
  const colour =
    readColour(keys, 'colour') ?? readColour(keys, 'color') ?? field.fail('a terrain needs "colour", for the map');
  return { ...readNamed(name, keys), like, rules, colour, art: readArt(keys, sheets) };
}

function rulesOf(like: TerrainName): TerrainRules {
  const { name, glyph, ...rules } = TERRAINS.find((row) => row.name === like) as Terrain;
  return rules;
}

function readArt(keys: Keys, sheets: Sheets): Art | undefined {
  const field = keys.get('sheet');
  if (!field) {
    for (const key of ART_KEYS) keys.get(key)?.fail(`a terrain with "${key}" needs "sheet"`);
    return undefined;
  }
  const { png, width, height } = sheets.read(field);
  const sizeField = keys.get('size');
  const size = Number(sizeField?.word(SHEET_SIZES.map(String), 'size') ?? Math.min(width, height));
  if (!SHEET_SIZES.includes(size) || width % size !== 0 || height % size !== 0) {
    const tiles = sizeField ? `${size}` : `${SHEET_SIZES.join(', ')}; give their "size", or resize it`;
    (sizeField ?? field).fail(`${quote(field.text())} is ${width}×${height}, which is not whole tiles of ${tiles}`);
  }
  const count = (width / size) * (height / size);
  const tilesField = keys.get('tiles');
  const tiles = tilesField?.oneOrMore().map((item) => item.integer(0, count - 1)) ?? [...Array(count).keys()];
  if (tiles.length === 0 || tiles.length > MAX_TILES)
    (tilesField ?? field).fail(`a terrain has 1 to ${MAX_TILES} tiles, not ${tiles.length}; choose them with "tiles"`);
  const heightsField = keys.get('heights');
  const heights = heightsField && sheets.read(heightsField);
  if (heights && (heights.width !== width || heights.height !== height))
    heightsField.fail(`the heights are ${heights.width}×${heights.height}, but the sheet is ${width}×${height}`);
  return { sheet: png, heights: heights?.png, size, tiles, gloss: keys.get('gloss')?.decimal(0, 1) ?? USUAL_GLOSS };
}
