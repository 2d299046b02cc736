import { counted } from '../../core/content/counted';
import { START_GLYPH } from '../../core/content/terrain';
import { namesOf } from '../../core/content/terrain-pack';
import { litBombs } from '../../core/sim/clocks';
import { COMPASS, WINDS } from '../../core/sim/direction';
import { isDoorOpen } from '../../core/sim/doors';
import { STOCKS } from '../../core/sim/pack';
import { LOCKED, type State } from '../../core/sim/state';
import { addedGlyphsOf, GLYPHS, LETTERS } from './draw-map';
import { named, where } from './words';

/** What one character of the map cannot show. Each line starts with the character that it explains, if any. */
export const listThings = (state: State): string[] =>
  [listTerrains, listCreatures, listMechanisms, listItems, listBombs, listPlayer].flatMap((list) => list(state));

const listTerrains = ({ level }: State): string[] =>
  Array.from(addedGlyphsOf(level), ([name, glyph]) => `${glyph} is ${name}`);

function listCreatures(state: State): string[] {
  const { level, bodies } = state;
  return level.creatures.flatMap(({ kind, id, health }, creature) => {
    if (kind.part || !bodies.isPresent(creature)) return [];
    const wounds = bodies.woundsOf(creature);
    const parts = bodies.partsOf(creature);
    return [
      `${LETTERS.get(kind.name)} ${named(namesOf(kind).name, id)} at ${where(state, bodies.placeOf(creature))}`,
      `facing ${WINDS[bodies.facingOf(creature)]}`,
      ...(parts.length > 0 ? [counted(parts.length, namesOf(level.creatures[parts[0]].kind).name)] : []),
      ...(bodies.isAsleep(creature) ? ['asleep'] : []),
      ...(wounds > 0 ? [`${wounds} of ${health} wounds`] : []),
    ].join(', ');
  });
}

function listMechanisms(state: State): string[] {
  const { level, latches, timers } = state;
  return [
    ...level.doors.map(({ id, at, side }, door) => {
      const position = isDoorOpen(state, door) ? 'open' : latches.get(door) & LOCKED ? 'locked' : 'closed';
      return `  ${named('door', id)} at ${where(state, at)}, ${COMPASS[side]} side, ${position}`;
    }),
    ...level.buttons.flatMap(({ at, side }, button) => {
      const left = timers.get(button);
      return left > 0 ? [`  button at ${where(state, at)}, ${COMPASS[side]} side, ${counted(left, 'turn')} left`] : [];
    }),
    ...Array.from(
      level.teleporters,
      ([from, to]) => `${GLYPHS.teleporter} teleporter at ${where(state, from)}, to ${where(state, to)}`,
    ),
  ];
}

const listItems = (state: State): string[] =>
  state.level.items
    .filter((_, item) => !state.taken.get(item))
    .map(({ name, at }) => `${GLYPHS.item} ${name} at ${where(state, at)}`);

const listBombs = (state: State): string[] =>
  litBombs(state).map(({ at, turns }) => `${GLYPHS.bomb} bomb at ${where(state, at)}, ${counted(turns, 'turn')} left`);

function listPlayer(state: State): string[] {
  const carried = STOCKS.filter((stock) => state.count(stock) > 0).map((stock) => `${stock} ${state.count(stock)}`);
  return [
    ...(carried.length > 0 ? [`${START_GLYPH} carries ${carried.join(', ')}`] : []),
    ...(state.held > 0 ? [`${START_GLYPH} is held by a beam`] : []),
  ];
}
