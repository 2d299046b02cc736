import { CREATURES } from '../../core/content/creatures';
import { ITEMS } from '../../core/content/items';
import { BAR_SECONDS, type ScoredTheme } from '../../core/content/music';
import { TERRAINS, terrainOf } from '../../core/content/terrain';
import type { ThemeName } from '../../core/content/themes';
import type { Level } from '../../core/sim/level';
import type { Stock } from '../../core/sim/pack';
import { CRATE, SPIKES } from '../../core/sim/tile';
import { SOUND_NAMES, type SoundName } from './library';

/** Names in the order of loading; what matches none comes at the `undefined`. */
const URGENCY = [
  /^(footstep|focus|confirm)/,
  /^(bed|move|bump|wait|swing|undo)/,
  undefined,
  /^music-(pad|echo|call|answer)/,
  /^(voice|sleep|music)/,
  /^stray/,
];

function rankOf(sound: SoundName): number {
  const rank = URGENCY.findIndex((names) => names?.test(sound));
  return rank < 0 ? URGENCY.indexOf(undefined) : rank;
}

/** The reader of level files has checked the name, and the compiler checks here that every theme has a score. */
export const themeOf = ({ setting }: Level): ScoredTheme => setting.theme as ThemeName;

/** The sounds that a level can raise, the most needed first. */
export function soundsFor(level: Level): SoundName[] {
  const absent = causesIn(level).flatMap(([names, isPresent]) => (isPresent ? [] : new RegExp(`^(${names})$`)));
  return SOUND_NAMES.filter((sound) => !absent.some((names) => names.test(sound))).sort(
    (a, b) => rankOf(a) - rankOf(b),
  );
}

/** Patterns of names, each with whether the level has what makes those sounds. */
function causesIn(level: Level): (readonly [string, boolean])[] {
  const { pack, items, creatures, doors, levers, buttons, plates, trapdoors, teleporters } = level;
  const tiles = [...new Set(level.tiles).add(level.ground)];
  const terrains = new Set<string>(tiles.map((tile) => terrainOf(tile).name));
  const kinds = new Set(creatures.flatMap(({ kind: { name, guise } }) => (guise ? [guise.voice, guise.like] : name)));
  const has = (stock: Stock) => pack[stock] > 0 || items.some(({ gives }) => gives[stock]);
  return [
    ...Object.keys(BAR_SECONDS).map((theme) => [`.+-${theme}`, theme === themeOf(level)] as const),
    ...CREATURES.map(({ name }) => [`.+-${name}`, kinds.has(name)] as const),
    ...ITEMS.map(
      ({ name }) =>
        [`take-${name}`, items.some((item) => item.name === name || (name === 'gold' && item.price > 0))] as const,
    ),
    ...TERRAINS.map(({ name }) => [`footstep-${name.replace(' ', '-')}`, terrains.has(name)] as const),
    ['swing', has('sword')],
    ['shoot', has('crossbow')],
    ['throw|land|fizzle|tick-bomb|blast|harm-blast', has('bombs')],
    ['drink', has('potions')],
    ['harm-hook', kinds.has('slayer')],
    ['spikes|harm-spikes', tiles.some((tile) => tile & SPIKES)],
    ['secret', terrains.has('secret')],
    ['smash-brick', terrains.has('brick') || terrains.has('secret')],
    ['smash-timber', terrains.has('timber')],
    ['push|fill|smash-crate', tiles.some((tile) => tile & CRATE)],
    ['door-.+-(gate|portcullis)', doors.length > 0],
    ['unlock|refusal-locked', doors.some(({ locked }) => locked)],
    ['door-.+-trapdoor', trapdoors.length > 0],
    ['lever', levers.length > 0],
    ['button|tick-button', buttons.length > 0],
    ['plate-.+', plates.length > 0],
    ['teleport', teleporters.size > 0],
  ];
}
