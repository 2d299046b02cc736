import { expect, test } from 'vitest';
import { Builder } from './builder';
import { planOf } from './testing/maps';

const EYE = { x: 0.5, y: 0.5 };

/** A corridor of twenty cells, with spare time until so many are built. */
function corridor(spareUntil) {
  const plan = planOf(`@${'.'.repeat(19)}`);
  const row = Array.from({ length: 20 }, (_, x) => plan.level.grid.cell(x, 0));
  const built = [];
  const allowance = {
    get isLeft() {
      return built.length < spareUntil;
    },
  };
  const site = { isBuilt: (cell) => built.includes(cell), build: (cell) => built.push(cell) };
  return { row, built, builder: new Builder(plan, allowance, site) };
}

test('near cells are drawn at once, and far ones follow even if no frame has time to spare', () => {
  const { row, builder } = corridor(0);
  const frame = () => {
    const { length } = builder.admit(row, EYE);
    builder.work(row[0]);
    return length;
  };
  expect(Array.from({ length: 4 }, frame)).toEqual([13, 16, 19, 20]);
});

test('spare time goes to the cells that wait in view, and then to the nearest', () => {
  const { row, built, builder } = corridor(9);
  builder.admit(row, EYE);
  builder.work(row[0]);
  expect(built).toEqual([...row.slice(13), row[0], row[1]]);
});
