import { printLevel } from '../../src/core/formats/print-level';
import { printRow } from './figures';
import { lattice, scatterBodies, withStart } from './maps';
import { evaluateInPage } from './page';

/** Half of its things are chasers, and half are doors and the plates that work them. */
function crowdedLevel(side: number, count: number): string {
  const rows = lattice(side);
  const start = [side / 2 + 4, side / 2 + 4];
  const things = scatterBodies(rows, Array(count).fill(1), start, 4).map((at, i) => {
    if (i % 4 === 0) return { kind: 'door', id: `d${i}`, at, side: 'north' };
    return i % 4 === 1 ? { kind: 'plate', at, opens: `d${i - 1}` } : { kind: 'chaser', at };
  });
  return printLevel({ map: withStart(rows, start[0], start[1]), things });
}

export async function benchEditor(): Promise<void> {
  const texts = JSON.stringify([crowdedLevel(512, 1200), crowdedLevel(32, 12)]);
  for (const [action, [ms, againstMs]] of await evaluateInPage<[string, number[]][]>(`timeEditors(${texts})`)) {
    printRow({ name: `editor: 512×512, 1,200 things, ${action}`, ms, against: '32×32', againstMs });
  }
}
