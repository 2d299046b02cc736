import { printRow } from './figures';
import { lattice, scatterBodies, withStart } from './maps';
import { evaluateInPage } from './page';

/** In rem to a cell. Each level stops zooming out at its own limit. */
const ZOOMS = {
  'as it opens': 1.9,
  'at its widest in detail': 0.85,
  'in plain colour': 0.55,
  'zoomed right out': 0.01,
};

function mapped(side: number, creatures: number): object {
  const rows = lattice(side);
  const start = [side / 2 + 4, side / 2 + 4];
  const things = scatterBodies(rows, Array(creatures).fill(1), start, 3).map((at) => ({ kind: 'chaser', at }));
  return { mapped: true, map: withStart(rows, start[0], start[1]), things };
}

export async function benchAutomap(): Promise<void> {
  // The two are equally crowded.
  const trials = JSON.stringify([[mapped(512, 1000), mapped(64, 16)], Object.values(ZOOMS)]);
  const times = await evaluateInPage<number[][]>(`timeMaps(...${trials})`);
  Object.keys(ZOOMS).forEach((zoom, row) => {
    const [ms, againstMs] = times[row];
    printRow({ name: `map: 512×512, 1,000 creatures, ${zoom}`, ms, against: '64×64', againstMs });
  });
}
