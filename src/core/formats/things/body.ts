import type { Cell } from '../../sim/grid';
import { HABITATS } from '../../sim/kind';
import type { Spawn } from '../../sim/level';
import { LOW_ROOF, PIT, WALL, WATER } from '../../sim/tile';
import type { Site, Thing } from './site';

/** Takes the cells for a creature or for one of its parts, if it can live on them. */
export function placeBody(site: Site, thing: Thing, at: Cell, { kind, size, height }: Spawn): void {
  const { grid, tiles } = site;
  const { habitat = 'floor' } = kind;
  const verb = at === thing.at ? 'is' : 'has its tail';
  const hint = size === 1 ? '' : ` (its body is ${size}×${size}, placed by its top-left cell)`;
  const fail = (problem: string): never => site.fail(thing, `${verb} ${problem}${hint}`);
  const naming = (cell: Cell): string =>
    `in ${site.terrainAt(cell)}${cell === thing.at && size === 1 ? '' : ` at ${site.where(cell)}`}`;

  if (!grid.contains(grid.x(at), grid.y(at), size)) fail('in the bedrock wall outside the map');
  const body = grid.square(at, size);
  for (const cell of body) {
    if (habitat !== 'floor' && !HABITATS[habitat](tiles[cell])) {
      fail(`${naming(cell)}; it lives in ${habitat === 'wall' ? 'a wall' : habitat}`);
    }
    if (habitat === 'floor' && tiles[cell] & (WALL | WATER)) fail(naming(cell));
    if (tiles[cell] & LOW_ROOF && height !== 1) fail(`too tall for the low roof at ${site.where(cell)}`);
    site.fill(thing, cell);
  }
  if (habitat === 'floor' && body.every((cell) => tiles[cell] & PIT)) fail('in a pit');
}
