import fc from 'fast-check';
import { expect, test } from 'vitest';
import { propsOf, THEMES } from '../../../core/content/themes';
import { RUNS } from '../../../core/sim/testing/arbitrary-level';
import { LAMP_RANGE } from '../light/lamps';
import { mapsOf, POINTS, planOf } from '../testing/maps';
import { Fittings } from './fittings';
import { interior } from './interior';
import { trim } from './trim';

const NAMES = Object.keys(THEMES);
const FEW = { ...RUNS, numRuns: Math.ceil(RUNS.numRuns / 30) };
const hall = (side) => [`@${'.'.repeat(side - 1)}`, ...Array(side - 1).fill('.'.repeat(side))].join('\n');
const cellsOf = (side) => Array.from({ length: side * side }, (_, i) => [i % side, Math.floor(i / side)]);
const piecesOf = (plan, cells = POINTS) => {
  const fittings = new Fittings(plan);
  return cells.flatMap(([x, y]) => fittings.of(x, y));
};

test.each(NAMES)('a bare hall in the %s shows all of its props, which are at least eight', (theme) => {
  const models = new Set(piecesOf(planOf(hall(36), [], { theme }), cellsOf(36)).map(({ model }) => model));
  expect(models).toEqual(new Set(propsOf(theme)));
  expect(models.size).toBeGreaterThan(8);
});

test.each(NAMES)('no cell of a wide hall in the %s is far from a torch or a skylight', (theme) => {
  const fittings = new Fittings(planOf(hall(24), [], { theme }));
  const lit = cellsOf(24).filter(
    ([x, y]) => fittings.hasSkylight(x, y) || fittings.of(x, y).some(({ place }) => place === 'light'),
  );
  for (const [x, y] of cellsOf(24)) {
    expect(Math.min(...lit.map(([litX, litY]) => Math.hypot(litX - x, litY - y)))).toBeLessThan(LAMP_RANGE - 1);
  }
});

test('fittings are the same in whatever order cells are seen, and every face is well formed', () => {
  const property = fc.property(mapsOf('........#~O%_'), fc.constantFrom(...NAMES), (map, theme) => {
    const plan = planOf(map, [], { theme });
    const printed = (cells) =>
      piecesOf(plan, cells)
        .map((piece) => JSON.stringify(piece))
        .sort();
    expect(printed(POINTS.toReversed())).toEqual(printed(POINTS));
    const fittings = new Fittings(plan);
    const corners = POINTS.flatMap(([x, y]) => [...trim(plan, x, y), ...interior(plan, fittings, x, y)]).flatMap(
      ({ corners }) => corners,
    );
    expect(corners.filter(({ at, normal, u, v }) => ![...at, ...normal, u, v].every(Number.isFinite))).toEqual([]);
  });
  fc.assert(property, FEW);
});

test.each(NAMES)('no prop in the %s shares a wall with a plaque', (theme) => {
  for (let x = 0; x < 9; x++) {
    const plan = planOf(hall(9), [{ kind: 'plaque', at: [x, 0], side: 'north', text: 'Hush' }], { theme });
    const isOn = (piece) => piece.place !== 'light' && piece.y < 0.1 && Math.abs(piece.x - x - 0.5) <= 0.5;
    expect(piecesOf(plan).filter(isOn)).toEqual([]);
  }
});

test('no torch or prop is half buried in a breakable wall', () => {
  const property = fc.property(mapsOf('.......#%='), fc.constantFrom(...NAMES), (map, theme) => {
    const plan = planOf(map, [], { theme });
    const isBuried = ({ x, y }) =>
      [-0.05, 0.05].some((nudge) => plan.isFilled(Math.floor(x + nudge), Math.floor(y + nudge)));
    expect(piecesOf(plan).filter(({ place, ...at }) => place !== 'niche' && isBuried(at))).toEqual([]);
  });
  fc.assert(property, FEW);
});

test.each(NAMES)('a lamp in a tall hall of the %s hangs low on a rod, clear of the tallest creature', (theme) => {
  const plan = planOf(hall(9), [{ kind: 'colossus', at: [4, 4] }], { theme, roof: 10 });
  const fittings = new Fittings(plan);
  const lamps = piecesOf(plan).filter(({ model }) => model === THEMES[theme].props.roof[0]);
  expect(lamps.length).toBeGreaterThan(0);
  for (const { x, y, lift, scale } of lamps) {
    expect(lift - 0.7 * scale).toBeGreaterThan(plan.tallest);
    expect(lift).toBeLessThan(5);
    const corners = interior(plan, fittings, Math.floor(x), Math.floor(y)).flatMap((face) => face.corners);
    expect(corners.some(({ at }) => at[1] === lift)).toBe(true);
  }
});

test('an author’s keys replace what the rooms would have had', () => {
  const props = [
    { kind: 'urn', at: [2, 0], side: 'north' },
    { kind: 'chandelier', at: [4, 4] },
  ];
  const plan = planOf(hall(9), [], { roof: 5, trim: false, skylights: false, torches: [], props });
  const fittings = new Fittings(plan);
  expect(piecesOf(plan)).toMatchObject([
    { model: 'urn', x: 2.5 },
    { model: 'crypt-chandelier', x: 4.5, y: 4.5 },
  ]);
  expect(plan.hallSpring).toBe(5);
  expect(POINTS.filter(([x, y]) => fittings.hasSkylight(x, y) || trim(plan, x, y).length > 0)).toEqual([]);
});
