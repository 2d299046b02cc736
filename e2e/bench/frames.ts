import assert from 'node:assert/strict';
import { THEMES, type ThemeName } from '../../src/core/content/themes';
import type { FrameTrial } from './drawer';
import { printRow } from './figures';
import type { FrameFigures } from './frame-page';
import { CROWD, LENGTHS, THEME_TRIALS, TRIALS } from './frame-trials';
import { evaluateInPage } from './page';

const MOST_DRAW_CALLS = 40;

const measure = <Name extends string>(trials: Record<Name, FrameTrial>) =>
  evaluateInPage<Record<Name | 'stock', FrameFigures>>(`timeFrames(${JSON.stringify(trials)})`);

export async function benchFrames(): Promise<void> {
  const figures = await measure(TRIALS);
  const { stock, small, large, smooth, plain, empty, crowded } = figures;
  const againstStock = { against: 'stock', againstMs: stock.ms };
  assert.equal(small.inView, 2, 'the walk has its creatures in view');
  printRow({ name: 'frame: walking a 64×64 lattice, two creatures', ms: small.ms, ...againstStock, fasterBy: 2 });
  printRow({
    name: 'frame: the same walk on 512×512',
    ms: large.ms,
    against: '64×64',
    againstMs: small.ms,
    atMost: 1.1,
  });
  printRow({ name: 'frame: that walk on high quality', ms: smooth.ms, ...againstStock });
  printRow({ name: 'frame: that walk on low, at full resolution', ms: plain.ms, ...againstStock, fasterBy: 4 });
  assert.equal(crowded.inView, CROWD, 'the whole crowd is in view in every frame');
  printRow({
    name: `frame: ${CROWD} creatures in view`,
    ms: crowded.ms,
    against: 'none',
    againstMs: empty.ms,
    atMost: 2,
  });
  for (const kind of ['Serpent', 'Ivy'] as const) {
    const [short, long] = [figures[`short${kind}`], figures[`long${kind}`]];
    assert.deepEqual([short.bodies, long.bodies], [LENGTHS.short, LENGTHS.long], 'the bodies have their lengths');
    assert.equal(short.inView, LENGTHS.short, 'all of the short body is in view');
    assert.ok(long.inView > LENGTHS.long / 2, 'most of the long body is in view');
    assert.ok(long.drawCalls <= short.drawCalls, `${long.drawCalls} draw calls against ${short.drawCalls}`);
    const name = `frame: ${kind.toLowerCase()} of ${LENGTHS.long} cells, ${long.drawCalls} draw calls`;
    printRow({ name, ms: long.ms, against: `${LENGTHS.short} cells, ${short.drawCalls} calls`, againstMs: short.ms });
  }
  console.log(`draw calls: ${large.drawCalls} on 512×512`);
}

export async function benchThemes(): Promise<void> {
  const figures = await measure(THEME_TRIALS);
  const { stock } = figures;
  const againstStock = { against: 'stock', againstMs: stock.ms };
  for (const theme of Object.keys(THEMES) as ThemeName[]) {
    const { ms, drawCalls } = figures[theme];
    assert.ok(drawCalls <= MOST_DRAW_CALLS, `the ${theme} takes ${drawCalls} draw calls`);
    printRow({
      name: `frame: a ${theme} hall, two creatures, ${drawCalls} draw calls`,
      ms,
      ...againstStock,
      fasterBy: 1,
    });
  }
}
