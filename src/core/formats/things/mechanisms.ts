import { tileOf } from '../../content/terrain';
import { opposite } from '../../sim/direction';
import { EXIT, hasTerrain, SPIKES, UNBREAKABLE, wallStrength, withTerrain } from '../../sim/tile';
import type { Field } from '../field';
import type { Keys } from '../keys';
import { MAX_TUNING } from '../limits';
import type { ThingKind } from './site';

const USUAL_TURNS = 5;

function readOpens(keys: Keys, owner: string, kind: string): Field[] {
  const opens = keys.need('opens', owner).oneOrMore();
  return opens.length > 0 ? opens : keys.need('opens', owner).fail(`this ${kind} names no door`);
}

/** The things that open, and those that work them. */
export const MECHANISMS: Record<string, ThingKind> = {
  door: {
    keys: ['side', 'open', 'locked'],
    read(keys, owner) {
      const side = keys.need('side', owner).direction();
      const open = keys.get('open')?.boolean() ?? false;
      const locked = keys.get('locked')?.boolean() ?? false;
      if (open && locked) keys.need('locked', owner).fail('a door cannot be both open and locked');
      return (site, thing) => {
        const { at, id } = thing;
        const beyond = site.grid.next(at, side);
        if ([at, beyond].every((cell) => wallStrength(site.tiles[cell]) === UNBREAKABLE)) {
          site.fail(thing, 'is in a wall, with bedrock on both sides');
        }
        const usable = { kind: 'door', index: site.doors.length } as const;
        site.offer(thing, { at, side }, usable);
        site.offer(thing, { at: beyond, side: opposite(side) }, usable);
        site.doors.push({ id, at, side, open, locked });
      };
    },
  },

  trapdoor: {
    keys: ['open'],
    read(keys) {
      const open = keys.get('open')?.boolean() ?? false;
      return (site, thing) => {
        const { at, id } = thing;
        site.lay(thing, ['trapdoor', 'plate', 'arrow', 'item', 'teleporter']);
        if (!hasTerrain(site.tiles[at], tileOf('floor'))) site.fail(thing, `is in ${site.terrainAt(at)}; it needs "."`);
        if (open) site.fill(thing, at);
        site.tiles[at] = withTerrain(site.tiles[at], tileOf('trapdoor'));
        site.trapdoors.push({ id, at, open });
      };
    },
  },

  lever: {
    keys: ['side', 'opens'],
    read(keys, owner) {
      const side = keys.need('side', owner).direction();
      const opens = readOpens(keys, owner, 'lever');
      return (site, thing) => {
        site.hang(thing, side, { kind: 'lever', index: site.levers.length });
        site.levers.push({ at: thing.at, side, opens });
      };
    },
  },

  button: {
    keys: ['side', 'opens', 'turns'],
    read(keys, owner) {
      const side = keys.need('side', owner).direction();
      const opens = readOpens(keys, owner, 'button');
      const turns = keys.get('turns')?.integer(1, MAX_TUNING) ?? USUAL_TURNS;
      return (site, thing) => {
        site.hang(thing, side, { kind: 'button', index: site.buttons.length });
        site.buttons.push({ at: thing.at, side, opens, turns });
      };
    },
  },

  plate: {
    keys: ['opens'],
    read(keys) {
      const opens = keys.get('opens')?.oneOrMore() ?? [];
      return (site, thing) => {
        site.lay(thing, ['plate']);
        site.plates.push({ at: thing.at, opens });
      };
    },
  },

  teleporter: {
    keys: ['to'],
    read(keys, owner) {
      const to = keys.need('to', owner);
      return (site, thing) => {
        site.lay(thing, ['teleporter', 'item']);
        if (site.tiles[thing.at] & (SPIKES | EXIT)) {
          site.fail(thing, `is on ${site.terrainAt(thing.at)}, which it would put out of use`);
        }
        site.teleporters.push({ at: thing.at, to });
      };
    },
  },
};
