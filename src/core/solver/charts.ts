import type { Grid } from '../sim/grid';
import { scramble } from '../sim/scramble';

const MOST_CELLS = 4_000_000;

/** Distances over the map, each kept under the hash of a set of numbers. A clash only misleads a hunch. */
export class Charts {
  private readonly charts = new Map<number, Int32Array>();

  constructor(private readonly grid: Grid) {}

  get(members: readonly number[], draw: () => Int32Array): Int32Array {
    const key = members.reduce((hash, member) => (hash + scramble(member + 0x9e3779b1)) | 0, 0);
    const known = this.charts.get(key);
    if (known) return known;
    if (this.charts.size * this.grid.cellCount > MOST_CELLS) this.charts.clear();
    const chart = draw();
    this.charts.set(key, chart);
    return chart;
  }
}
