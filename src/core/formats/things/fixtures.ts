import { COMPASS, opposite } from '../../sim/direction';
import { arrowBit, CRATE, UNBREAKABLE, wallStrength } from '../../sim/tile';
import type { ThingKind } from './site';

/** Every kind of thing that is not a creature. */
export const FIXTURES: Record<string, ThingKind> = {
  door: {
    keys: ['side', 'open'],
    read(keys, owner) {
      const side = keys.need('side', owner).direction();
      const open = keys.get('open')?.boolean() ?? false;
      return (site, thing) => {
        const { at, id } = thing;
        const beyond = site.grid.next(at, side);
        if ([at, beyond].every((cell) => wallStrength(site.tiles[cell]) === UNBREAKABLE)) {
          site.fail(thing, 'is in a wall, with bedrock on both sides');
        }
        const usable = { kind: 'door', index: site.doors.length } as const;
        site.offer(thing, { at, side }, usable);
        site.offer(thing, { at: beyond, side: opposite(side) }, usable);
        site.doors.push({ id, at, side, open });
      };
    },
  },

  lever: {
    keys: ['side', 'opens'],
    read(keys, owner) {
      const side = keys.need('side', owner).direction();
      const opens = keys.need('opens', owner).oneOrMore();
      if (opens.length === 0) keys.need('opens', owner).fail('this lever names no door');
      return (site, thing) => {
        const { at } = thing;
        if (wallStrength(site.tiles[at]) === UNBREAKABLE) {
          site.fail(thing, 'is in a bedrock wall; "at" is the cell from which it is pulled');
        }
        site.offer(thing, { at, side }, { kind: 'lever', index: site.levers.length });
        if (!wallStrength(site.tiles[site.grid.next(at, side)])) {
          site.fail(thing, `has no wall to hang on to the ${COMPASS[side]}`);
        }
        site.levers.push({ at, side, opens });
      };
    },
  },

  plate: {
    keys: ['opens'],
    read(keys) {
      const opens = keys.get('opens')?.oneOrMore() ?? [];
      return (site, thing) => {
        site.needFloor(thing);
        site.claim(thing, 'plate', thing.at);
        site.plates.push({ at: thing.at, opens });
      };
    },
  },

  crate: {
    keys: [],
    read: () => (site, thing) => {
      site.needFloor(thing);
      site.fill(thing, thing.at);
      site.tiles[thing.at] |= CRATE;
    },
  },

  arrow: {
    keys: ['facing'],
    read(keys, owner) {
      const facing = keys.need('facing', owner).direction();
      return (site, thing) => {
        site.needFloor(thing);
        site.claim(thing, 'arrow', thing.at);
        site.tiles[thing.at] |= arrowBit(facing);
        site.arrows.push({ at: thing.at, facing });
      };
    },
  },
};
