import { readFileSync } from 'node:fs';
import { load } from 'js-yaml';
import { QUALITIES } from '../../src/browser/scene/picture';
import type { FrameTrial } from './drawer';
import { lattice, withStart } from './maps';

export const CROWD = 50;
export const LENGTHS = { short: 5, long: 500 };
const CROWD_KINDS = 'chaser roach golem construct eye gazer clinger brain slayer'.split(' ');
const SIDE = 25;

const hall = load(readFileSync(new URL('../../assets/title.yaml', import.meta.url), 'utf8')) as object;
const LOW = { ...QUALITIES.low, scale: 1 };
/** They are out of range, and so stay where they can be seen. */
const WATCHERS = [
  { kind: 'chaser', at: [35, 33] },
  { kind: 'roach', at: [37, 34] },
];
/** To and fro in a room of the baseline's own map. */
const walk = (side: number): FrameTrial => ({
  file: { map: withStart(lattice(side), 36, 39), range: 1, things: WATCHERS },
  moves: 'nnnsss',
});
export const room = (width: number, height: number): string[] => Array(height).fill('.'.repeat(width));

/** A wedge that fills the view, from two cells ahead to eight. */
function crowd(count: number): FrameTrial {
  const places = [2, 3, 4, 5, 6, 7, 8].flatMap((ahead) =>
    Array.from({ length: 2 * ahead - 1 }, (_, i) => [9 + i - ahead, 9 - ahead]),
  );
  const things = places.slice(0, count).map((at, i) => ({ kind: CROWD_KINDS[i % CROWD_KINDS.length], at }));
  return { file: { map: withStart(room(17, 10), 8, 9), things } };
}

/** A square room, with a moat between it and the player. */
const moated = withStart([...room(SIDE, SIDE), '~'.repeat(SIDE), '.'.repeat(SIDE)], 12, SIDE + 1);

/** It runs away from the player, so that even a short one is drawn both near and far, and then lies in folds. */
function serpent(cells: number): FrameTrial {
  const folds = `n${'e'.repeat(SIDE - 1)}n${'w'.repeat(SIDE - 1)}`.repeat(SIDE);
  const tail = `nnnn${'w'.repeat(12)}${folds}`.slice(0, cells - 1);
  return { file: { map: moated, things: [{ kind: 'serpent', at: [12, SIDE - 1], tail }] } };
}

/** It is grown before the trial, toward the player. */
function ivy(cells: number): FrameTrial {
  const root = { kind: 'ivy', at: [12, SIDE - 5], every: 1, cells: cells - 1 };
  return { file: { map: moated, things: [root] }, waits: cells };
}

export const TRIALS = {
  small: walk(64),
  large: walk(512),
  smooth: { ...walk(64), quality: QUALITIES.high },
  plain: { ...walk(64), quality: LOW },
  empty: crowd(0),
  crowded: crowd(CROWD),
  shortSerpent: serpent(LENGTHS.short),
  longSerpent: serpent(LENGTHS.long),
  shortIvy: ivy(LENGTHS.short),
  longIvy: ivy(LENGTHS.long),
} satisfies Record<string, FrameTrial>;

export const THEME_TRIALS = {
  crypt: { file: { ...hall, theme: 'crypt' } },
  cistern: { file: { ...hall, theme: 'cistern' } },
  ruin: { file: { ...hall, theme: 'ruin' } },
  forge: { file: { ...hall, theme: 'forge' } },
} satisfies Record<string, FrameTrial>;
