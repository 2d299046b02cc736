import type { Layer } from '../../recipe';
import { BITE, WOUND } from '../wounds';

interface Act {
  /** Against the creature's step. */
  readonly louder: number;
  /** A blow has weight however slight the creature. */
  readonly least?: number;
  /** More than one for what would wear thin. */
  readonly takes?: number;
  /** Heard under the creature's own layers. */
  readonly under?: readonly Layer[];
}

const acts = {
  move: { louder: 0, takes: 3 },
  bonk: { louder: 5 },
  windup: { louder: 1 },
  strike: { louder: 5, least: -18, under: WOUND },
  voice: { louder: -2, least: -25, takes: 2 },
  sleep: { louder: -7, least: -30 },
  wake: { louder: 3 },
  glance: { louder: 2, least: -21 },
  hurt: { louder: 3, least: -19, under: BITE },
  death: { louder: 5, least: -18, under: BITE },
  spawn: { louder: 0, takes: 2 },
  trail: { louder: -4, takes: 3 },
  hook: { louder: 1, takes: 2 },
  beam: { louder: 6 },
  charge: { louder: 2 },
  fire: { louder: 8 },
};
export type ActName = keyof typeof acts;
export const ACTS: Record<ActName, Act> = acts;

/** The acts that a creature has. Each needs some treble, by which the ear tells behind from ahead. */
export type Body = { readonly loudness: number } & Readonly<Partial<Record<ActName, readonly Layer[]>>>;
