import assert from 'node:assert/strict';
import { QUALITIES } from '../../src/browser/scene/picture';
import type { FrameTrial } from './drawer';
import { median } from './figures';
import { room } from './frame-trials';
import { lattice, withStart } from './maps';
import { evaluateInPage } from './page';
import type { ScriptFrame } from './script-page';

const MOST_MS = 2;
/** A longer frame would be seen, at 60 Hz. */
const HITCH_MS = 1000 / 60;

/** A GPU's share of the script, without the multisampling that a software renderer would wait on. */
const quality = { ...QUALITIES.high, isSmooth: false };
const march: FrameTrial = { file: { map: withStart(lattice(512), 260, 284) }, moves: 'n', quality };
const TIMBER = Array.from({ length: 36 }, (_, i) => [i % 9, 2 + Math.floor(i / 9)]);
/** A hulk comes through one wall after another, in full view and among torches. */
const siege: FrameTrial = {
  file: {
    map: withStart([...room(9, 2), ...Array(4).fill('='.repeat(9)), ...room(9, 6)], 4, 11),
    things: [{ kind: 'hulk', at: [3, 0] }],
  },
  moves: '.',
  quality,
};

const measure = (...parameters: [trial: FrameTrial, seconds: number, watched: number[][]]) =>
  evaluateInPage<ScriptFrame[]>(`timeScript(...${JSON.stringify(parameters)})`);

function print(name: string, frames: readonly ScriptFrame[]): void {
  assert.ok(frames.length > 1, `${name}: it happened`);
  const times = frames.map(({ ms }) => ms).sort((a, b) => a - b);
  const [usual, rare, worst] = [median(times), times[Math.floor(times.length * 0.95)], times[times.length - 1]];
  const against = (ms: number, goal: number) =>
    `${ms.toFixed(1)} ms (goal ${goal.toFixed(0)}: ${ms <= goal ? 'met' : 'MISSED'})`;
  const figures = `median ${against(usual, MOST_MS)}, 95% within ${rare.toFixed(1)}, worst ${against(worst, HITCH_MS)}`;
  console.log(`${`script: ${name}, ${times.length} frames`.padEnd(58)}${figures}`);
}

export async function benchScript(): Promise<void> {
  const walk = await measure(march, 12, []);
  print('walking on 512×512', walk);
  print(
    'those by a chunk’s border',
    walk.filter(({ isByBorder }) => isByBorder),
  );
  print('that walk on medium', await measure({ ...march, quality: QUALITIES.medium }, 12, []));
  const falls = await measure(siege, 2, TIMBER);
  print('a hulk among walls', falls);
  print(
    'those in which walls fell',
    falls.filter(({ hasFall }) => hasFall),
  );
}
