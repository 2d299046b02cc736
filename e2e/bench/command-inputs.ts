import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { printCampaign } from '../../src/core/formats/sharing/campaign-file';
import { floor, packFiles, sokoban, times } from './texts';

const SHUT = `map: |
  #######
  #C..@>#
  #######
legend: { C: { kind: chaser, id: a } }
things: [{ kind: door, at: [3, 1], side: west }]
solution: e
tests: [{ moves: w uw ., expect: { turn: 3 } }]
`;
const ON_TILES = `packs: a\nlegend: { t: { terrain: a/t0 } }\n${SHUT.replace(/legend.*\n/, '').replace('C', 't')}`;
const KINDS = ['crate', 'gold', 'plate', 'roach, asleep: true', 'door, side: east', 'arrow, facing: east'];

const field = (side: number): string => floor(side, side).replace(/\.\n$/, '>\n');
const thing = (i: number): string =>
  `- { kind: ${KINDS[i % KINDS.length]}, at: [${9 + 2 * (i % 500)}, ${9 + 4 * Math.floor(i / 500)}] }\n`;
const pad = (i: number): string => `- { kind: teleporter, at: [${i % 500}, ${2 + Math.floor(i / 500)}], to: [9, 0] }\n`;
const many = (count: number, folder: string, text: string) =>
  Array.from({ length: count }, (_, i) => [`${folder}/${i}.yaml`, text]);

export function writeInputs(folder: string): void {
  const largest = `${field(1024)}things:\n${times(50_000, thing)}`;
  const files = {
    'small.yaml': SHUT,
    'largest.yaml': `${largest}solution: ${'e'.repeat(1023)}${'s'.repeat(1023)}\n`,
    'tested.yaml': `${largest}tests:\n${'- { moves: e s, expect: { player: [1, 1] } }\n'.repeat(100)}`,
    'unsolved.yaml': largest,
    'pads.yaml': `${field(512)}things:\n${times(50_000, pad)}`,
    'puzzles.sok': sokoban(10_000),
    'plain.map': `type octile\nheight 1024\nwidth 1024\nmap\n${times(1024, (y) => `${(y % 2 ? '...T' : '....').repeat(256)}\n`)}`,
    'campaign.yaml': printCampaign('A', Array(10_000).fill(SHUT)),
    'short-campaign.yaml': printCampaign('A', Array(1000).fill(SHUT)),
    ...Object.fromEntries([
      ...many(5000, 'folder', SHUT),
      ...many(200, 'packed', ON_TILES),
      ...Object.entries(packFiles(40)).map(([name, bytes]) => [`packed/a/${name}`, bytes]),
    ]),
  };
  for (const [name, contents] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), contents);
  }
}
