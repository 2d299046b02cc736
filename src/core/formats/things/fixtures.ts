import { contentsOf, type ItemKind } from '../../content/items';
import { mostOf } from '../../sim/pack';
import { arrowBit, CRATE } from '../../sim/tile';
import { MAX_PLAQUE } from '../limits';
import type { ThingKind } from './site';

/** The things that no wire leads to. */
export const FIXTURES: Record<string, ThingKind> = {
  crate: {
    keys: [],
    read: () => (site, thing) => {
      site.lay(thing, []);
      site.fill(thing, thing.at);
      site.tiles[thing.at] |= CRATE;
    },
  },

  arrow: {
    keys: ['facing'],
    read(keys, owner) {
      const facing = keys.need('facing', owner).direction();
      return (site, thing) => {
        site.lay(thing, ['arrow']);
        site.tiles[thing.at] |= arrowBit(facing);
        site.arrows.push({ at: thing.at, facing });
      };
    },
  },

  plaque: {
    keys: ['side', 'text'],
    read(keys, owner) {
      const side = keys.need('side', owner).direction();
      const field = keys.need('text', owner);
      const text = field.text().trim();
      if (text.length > MAX_PLAQUE) field.fail(`this text is longer than the limit of ${MAX_PLAQUE} characters`);
      return (site, thing) => {
        site.hang(thing, side, { kind: 'plaque', index: site.plaques.length });
        site.plaques.push({ at: thing.at, side, text });
      };
    },
  },
};

export const itemThing = (item: ItemKind): ThingKind => ({
  keys: item.counted ? ['count', 'price'] : ['price'],
  read(keys) {
    const count = item.counted && keys.get('count')?.integer(item.weapon ? 0 : 1, mostOf(item.counted[0]));
    const gives = contentsOf(item, count);
    const price = keys.get('price')?.integer(0, mostOf('gold')) ?? 0;
    return (site, thing) => {
      if (thing.at === site.start) site.fail(thing, 'is under the player\'s start; give it by "carries" instead');
      site.lay(thing, ['item']);
      site.items.push({ name: item.name, at: thing.at, gives, price });
    };
  },
});
