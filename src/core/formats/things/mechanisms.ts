import { tileOf } from '../../content/terrain';
import { opposite } from '../../sim/direction';
import { EXIT, hasTerrain, SPIKES, UNBREAKABLE, wallStrength, withTerrain } from '../../sim/tile';
import { needed, optional, usually } from '../key-table';
import { MAX_TUNING } from '../limits';
import { DIRECTION, deferred, FLAG, integer, oneOrMore, POINT, TEXT } from '../shape';
import { ON_WALL } from './fixtures';
import { type ThingKind, thingKind } from './thing-kind';

const OPEN = usually(false, FLAG, 'Whether it starts open.');
const OPENS = 'The ids of the doors and trapdoors that it works.';
const opensOf = (kind: string) => needed(oneOrMore(deferred(TEXT), `this ${kind} names no door`), OPENS);

/** The things that open, and those that work them. */
export const MECHANISMS: Record<string, ThingKind> = {
  door: thingKind(
    'A door between two cells. It opens by hand unless a lever, plate or button names it.',
    {
      side: needed(DIRECTION, 'The side of the cell that it is on.'),
      open: OPEN,
      locked: usually(false, FLAG, 'Whether it takes a key. A locked door starts shut, and nothing may name it.'),
    },
    ({ side, open, locked }, keys) => {
      if (open && locked) keys.get('locked')?.fail('a door cannot be both open and locked');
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
  ),

  trapdoor: thingKind(
    'Floor that opens into a pit. If nothing names it, it opens behind the player.',
    { open: OPEN },
    ({ open }) =>
      (site, thing) => {
        const { at, id } = thing;
        site.lay(thing, ['trapdoor', 'plate', 'arrow', 'item', 'teleporter']);
        if (!hasTerrain(site.tiles[at], tileOf('floor'))) site.fail(thing, `is in ${site.terrainAt(at)}; it needs "."`);
        if (open) site.fill(thing, at);
        site.tiles[at] = withTerrain(site.tiles[at], tileOf('trapdoor'));
        site.trapdoors.push({ id, at, open });
      },
  ),

  lever: thingKind(
    'A lever on a wall.',
    { side: ON_WALL, opens: opensOf('lever') },
    ({ side, opens }) =>
      (site, thing) => {
        site.hang(thing, side, { kind: 'lever', index: site.levers.length });
        site.levers.push({ at: thing.at, side, opens });
      },
  ),

  button: thingKind(
    'A button on a wall, which holds for a time.',
    {
      side: ON_WALL,
      opens: opensOf('button'),
      turns: usually(5, integer(1, MAX_TUNING), 'The commands that it holds for.'),
    },
    ({ side, opens, turns }) =>
      (site, thing) => {
        site.hang(thing, side, { kind: 'button', index: site.buttons.length });
        site.buttons.push({ at: thing.at, side, opens, turns });
      },
  ),

  plate: thingKind(
    'A plate that is down under the player, a crate or a creature.',
    { opens: optional(oneOrMore(deferred(TEXT)), OPENS) },
    ({ opens = [] }) =>
      (site, thing) => {
        site.lay(thing, ['plate']);
        site.plates.push({ at: thing.at, opens });
      },
  ),

  teleporter: thingKind(
    'A one-way teleporter. Two that name each other make a pair.',
    {
      to: needed(
        deferred({ schema: { anyOf: [POINT.schema, TEXT.schema] } }),
        'A cell [x, y], or the id of another teleporter.',
      ),
    },
    ({ to }) =>
      (site, thing) => {
        site.lay(thing, ['teleporter', 'item']);
        if (site.tiles[thing.at] & (SPIKES | EXIT)) {
          site.fail(thing, `is on ${site.terrainAt(thing.at)}, which it would put out of use`);
        }
        site.teleporters.push({ at: thing.at, to });
      },
  ),
};
