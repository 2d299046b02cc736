import { median, printRow } from './figures';
import type { Sample } from './foresight-page';
import { lattice } from './maps';
import { evaluateInPage } from './page';
import { fileOf, many, ROUND } from './trial';

export async function benchForesight(): Promise<void> {
  const text = JSON.stringify(fileOf({ rows: lattice(512), creatures: many(1000, 'chaser') }));
  const samples = await evaluateInPage<Sample[]>(`timeForesight(...${JSON.stringify([text, ROUND])})`);
  const of = (figure: keyof Sample): number => median(samples.map((sample) => sample[figure]));
  const row = (name: string, figure: keyof Sample, atMost?: number): void =>
    printRow({ name, ms: of(figure), against: 'a bare turn', againstMs: of('bare'), atMost });
  row('key to settled, with the view and foresight', 'key', 1.3);
  row('the longest wait for a key while the worker foresees', 'wait', 0.25);
  row('the same with no worker', 'waitAlone');
  row('the same with nothing to foresee', 'waitIdle');
  row('from the key until all is foreseen', 'foreseen');
}
