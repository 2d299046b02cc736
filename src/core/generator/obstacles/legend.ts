import type { CreatureName } from '../../content/creatures';
import type { ItemName } from '../../content/items';
import type { Legend, Part } from './rule';

/** Everything starts asleep, which keeps an obstacle to its room until the player comes. */
export const sleeper = (kind: CreatureName, keys?: Part['keys']): Part => ({
  kind,
  aim: 'facing',
  keys: { asleep: true, ...keys },
});
export const prize = (kind: ItemName, count?: number | number[]): Part => ({
  kind,
  isPrize: true,
  keys: count ? { count } : {},
});
export const plaque = (...text: string[]): Part => ({ kind: 'plaque', aim: 'side', keys: { text } });
export const button = (...turns: number[]): Part => ({ kind: 'button', aim: 'side', wire: 'trigger', keys: { turns } });

/** The cell to which a teleporter leads, or a citizen walks. */
export const MARK = '*';

const PLATE: Part = { kind: 'plate', wire: 'trigger' };

/** The letters that all rules share. A map glyph lays that terrain, and a large body's letter fills its cells. */
export const LEGEND: Legend = {
  C: [sleeper('chaser')],
  H: [sleeper('hulk')],
  Z: [sleeper('colossus')],
  W: [sleeper('warden')],
  r: [sleeper('roach')],
  G: [sleeper('golem')],
  N: [sleeper('construct')],
  l: [sleeper('clinger')],
  B: [sleeper('brain')],
  e: [sleeper('eye')],
  s: [sleeper('seep')],
  k: [sleeper('skipper')],
  z: [sleeper('gazer')],
  Y: [sleeper('slayer')],
  S: [sleeper('serpent')],
  I: [sleeper('ivy', { cells: [8, 10, 12] })],
  K: [sleeper('kraken')],
  V: [sleeper('hive', { brood: [2, 3] })],
  n: [{ ...sleeper('citizen'), link: 'stations' }],

  D: [{ kind: 'door', aim: 'side', wire: 'barrier' }],
  d: [{ kind: 'door', aim: 'side' }],
  J: [{ kind: 'door', aim: 'side', keys: { locked: true } }],
  L: [{ kind: 'lever', aim: 'side', wire: 'trigger' }],
  b: [button(9, 11, 13)],
  P: [PLATE],
  Q: [PLATE, { kind: MARK }],
  T: [{ kind: 'trapdoor', wire: 'barrier' }],
  t: [{ kind: 'trapdoor' }],
  U: [{ kind: 'teleporter', link: 'to' }],
  v: [{ kind: 'arrow', aim: 'facing', isReversed: true }],
  c: [{ kind: 'crate' }],
  [MARK]: [{ kind: MARK }],

  $: [prize('gold', [10, 15, 20, 25])],
  y: [prize('key')],
  p: [prize('potion')],
  R: [prize('relic')],
  o: [prize('bombs', 2)],
  w: [prize('crossbow', 3)],
};
