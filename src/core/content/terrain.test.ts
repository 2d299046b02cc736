import { expect, test } from 'vitest';
import { terrainId, terrainTile } from '../sim/tile';
import { addedId, TERRAINS, terrainOf, VARIANTS } from './terrain';

test('each built-in terrain, and each that a pack can make like it, has an id of its own that leads back to it', () => {
  const variants = Array.from({ length: VARIANTS + 1 }, (_, variant) => variant);
  const all = TERRAINS.flatMap((row) =>
    variants.map((variant) => ({ row, tile: terrainTile(addedId(row.name, variant), row) })),
  );
  for (const { row, tile } of all) expect(terrainOf(tile)).toBe(row);
  const ids = all.map(({ tile }) => terrainId(tile));
  expect(new Set(ids).size).toBe(all.length);
  // The map of what is known keeps one more than an id in a byte.
  expect(Math.max(...ids) + 1).toBeLessThan(256);
});
