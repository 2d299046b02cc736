import fc from 'fast-check';
import { expect, test } from 'vitest';
import { THEMES } from '../../../core/content/themes';
import { DIRECTIONS, DX, DY } from '../../../core/sim/direction';
import { MAX_SIZE } from '../../../core/sim/kind';
import { RUNS } from '../../../core/sim/testing/arbitrary-level';
import { shownHeight } from '../../../core/view/figure';
import { mapsOf, POINTS, planOf } from '../testing/maps';
import { Fittings } from './fittings';
import { interior } from './interior';
import { Roof } from './roof';
import { Torches } from './torches';
import { trim } from './trim';

const holds = (name, ...rest) =>
  test(name, () => fc.assert(fc.property(...rest), { ...RUNS, numRuns: RUNS.numRuns / 10 }));
const themes = fc.constantFrom(...Object.keys(THEMES));
const buildingOf = (plan) => {
  const fittings = { dressing: { on: () => undefined }, hasSkylight: () => false, of: () => [] };
  return JSON.stringify(POINTS.map(([x, y]) => [trim(plan, x, y), interior(plan, fittings, x, y)]));
};

holds('a shut secret wall is built just as bedrock is', mapsOf('....#?'), (map) => {
  expect(buildingOf(planOf(map)) === buildingOf(planOf(map.replaceAll('?', '#')))).toBe(true);
});

holds('an opened secret wall is built just as floor is', mapsOf('...#'), (open) => {
  const north = open.indexOf('@') - open.indexOf('\n') - 1;
  const withNorth = (glyph) => open.slice(0, north) + glyph + open.slice(north + 1);
  const plan = planOf(withNorth('?'));
  buildingOf(plan);
  plan.game.play({ verb: 'use', direction: 0 }, 0, 0);
  for (const now of [500, 1000]) plan.game.view.advance(now, 0);
  expect(plan.reshape(4, 3)).toBe(true);
  expect(buildingOf(plan) === buildingOf(planOf(withNorth('.')))).toBe(true);
});

holds('nothing hangs on a secret wall', mapsOf('......#?'), themes, (map, theme) => {
  const plan = planOf(map, [], { theme });
  const fittings = new Fittings(plan);
  const pieces = POINTS.flatMap(([x, y]) => fittings.of(x, y));
  for (const [x, y] of POINTS.filter(([x, y]) => plan.terrain(x, y) === 'secret')) {
    const isOn = (piece) => Math.abs(piece.x - x - 0.5) <= 0.5 && Math.abs(piece.y - y - 0.5) <= 0.5;
    expect(pieces.filter(isOn)).toEqual([]);
  }
});

holds('torches are the same in whatever order cells are seen', mapsOf('....#'), (map) => {
  const mountsIn = (order) => {
    const torches = new Torches(planOf(map));
    return order.map(([x, y]) => torches.on(x, y));
  };
  expect(mountsIn(POINTS).flat().length).toBeGreaterThan(0);
  expect(mountsIn(POINTS.toReversed()).toReversed()).toEqual(mountsIn(POINTS));
});

holds('the vault has no step between cells of one space', mapsOf('.....#_'), themes, (map, theme) => {
  const plan = planOf(map, [], { theme });
  for (const [x, y] of POINTS.filter(([x, y]) => plan.space(x, y) !== 'rock')) {
    for (const side of DIRECTIONS.filter((side) => plan.spaceBeside(x, y, side) === plan.space(x, y))) {
      const edge = { x: x + 0.5 + DX[side] / 2, y: y + 0.5 + DY[side] / 2 };
      expect(new Roof(plan, x, y).heightAt(edge)).toBe(new Roof(plan, x + DX[side], y + DY[side]).heightAt(edge));
    }
  }
});

test.each(Array.from({ length: MAX_SIZE }, (_, i) => i + 1))('the tightest roof clears a body of size %i', (size) => {
  for (const [height, theme] of Object.keys(THEMES).flatMap((theme) => [
    [size, theme],
    [99, theme],
  ])) {
    const map = [...Array(size * 2).fill('.'.repeat(size)), '@'.padEnd(size, '.')].join('\n');
    const plan = planOf(map, [{ kind: 'chaser', at: [0, 0], size, height }], { theme });
    const roofAt = (x) => new Roof(plan, Math.floor(x), size).heightAt({ x, y: size });
    expect(roofAt(size / 2), 'head').toBeGreaterThan(shownHeight({ size, height }));
    expect(roofAt(size * 0.1), 'shoulder').toBeGreaterThan(shownHeight({ size, height }) * 0.8);
  }
});
