import { directionOf } from '../../sim/direction';
import { type Build, type Kind, MAX_SIZE } from '../../sim/kind';
import { LOW_ROOF, PIT, WALL } from '../../sim/tile';
import type { Site, Thing, ThingKind } from './site';

const MAX_FORCE = 99;
const MAX_HEIGHT = 99;

/** How a level file places a row of the table of creatures. */
export const creatureThing = (kind: Kind): ThingKind => ({
  keys: ['facing', 'size', 'force', 'height'],
  read(keys) {
    const facing = keys.get('facing')?.direction() ?? directionOf('south');
    const size = keys.get('size')?.integer(1, MAX_SIZE) ?? kind.size;
    const force = keys.get('force')?.integer(0, MAX_FORCE) ?? kind.force;
    const height = keys.get('height')?.integer(1, MAX_HEIGHT) ?? size;
    return (site, thing) => {
      const spawn = { kind, id: thing.id, at: thing.at, facing, size, force, height };
      placeBody(site, thing, spawn);
      site.creatures.push(spawn);
    };
  },
});

function placeBody(site: Site, thing: Thing, { size, height }: Build): void {
  const { grid, tiles } = site;
  const fail = (problem: string): never =>
    site.fail(thing, size === 1 ? problem : `${problem} (its body is ${size}×${size}, placed by its top-left cell)`);
  if (!grid.contains(grid.x(thing.at), grid.y(thing.at), size)) fail('is in the bedrock wall outside the map');
  const body = grid.square(thing.at, size);
  for (const cell of body) {
    if (tiles[cell] & WALL) fail(`is in ${site.terrainAt(cell)}${size === 1 ? '' : ` at ${site.where(cell)}`}`);
    if (tiles[cell] & LOW_ROOF && height !== 1) fail(`is too tall for the low roof at ${site.where(cell)}`);
    site.fill(thing, cell);
  }
  if (body.every((cell) => tiles[cell] & PIT)) fail('is in a pit');
}
