import { contentsOf, type ItemKind } from '../../content/items';
import { mostOf } from '../../sim/pack';
import { arrowBit, CRATE } from '../../sim/tile';
import { type Key, needed, usually } from '../key-table';
import { MAX_PLAQUE } from '../limits';
import { DIRECTION, integer, shortText } from '../shape';
import { type ThingKind, thingKind } from './thing-kind';

export const ON_WALL = needed(DIRECTION, 'The side of the cell whose wall it is on.');

/** The things that no wire leads to. */
export const FIXTURES: Record<string, ThingKind> = {
  crate: thingKind('A block that fills its cell and can be pushed.', {}, () => (site, thing) => {
    site.lay(thing, []);
    site.fill(thing, thing.at);
    site.tiles[thing.at] |= CRATE;
  }),

  arrow: thingKind(
    'A one-way floor.',
    { facing: needed(DIRECTION, 'The way that it points.') },
    ({ facing }) =>
      (site, thing) => {
        site.lay(thing, ['arrow']);
        site.tiles[thing.at] |= arrowBit(facing);
        site.arrows.push({ at: thing.at, facing });
      },
  ),

  plaque: thingKind(
    'Text on a wall.',
    { side: ON_WALL, text: needed(shortText(MAX_PLAQUE), 'What it says.') },
    ({ side, text }) =>
      (site, thing) => {
        site.hang(thing, side, { kind: 'plaque', index: site.plaques.length });
        site.plaques.push({ at: thing.at, side, text });
      },
  ),
};

export function itemThing(item: ItemKind): ThingKind {
  const keys: Record<string, Key<number>> = {};
  if (item.counted) {
    const [stock, usual] = item.counted;
    keys.count = usually(usual, integer(item.weapon ? 0 : 1, mostOf(stock)), `The ${stock} that it gives.`);
  }
  keys.price = usually(0, integer(0, mostOf('gold')), 'The gold that it costs to take.');
  return thingKind('An item, taken by stepping on it.', keys, ({ count, price }) => {
    const gives = contentsOf(item, count);
    return (site, thing) => {
      if (thing.at === site.start) site.fail(thing, 'is under the player\'s start; give it by "carries" instead');
      site.lay(thing, ['item']);
      site.items.push({ name: item.name, at: thing.at, gives, price });
    };
  });
}
