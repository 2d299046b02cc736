import type { Tint } from './quads';
import { FIRE, type Motes } from './sprites';

/** What comes from a prop, at a point of its model. */
export interface Emitter {
  readonly height: number;
  /** From the wall. */
  readonly ahead: number;
  /** The share of a torch's light that it gives. */
  readonly light?: number;
  readonly hasFlame?: boolean;
  readonly halo?: { readonly radius: number; readonly tint: Tint; readonly strength: number };
  readonly motes?: Motes;
  readonly sheds?: 'drips' | 'leaves' | 'petals';
}

const TORCH: Emitter = { height: 0.865, ahead: 0.13, light: 1, hasFlame: true };
const SPARKS: Motes = { count: 5, spread: 0.09, rise: 0.4, rate: 0.7, tint: FIRE };
const SPLASH: Motes = { count: 6, spread: 0.07, rise: 0.09, rate: 2.2, tint: [0.3, 0.45, 0.45] };
const heat = (radius: number): Emitter['halo'] => ({ radius, tint: FIRE, strength: 0.4 });
const chill = (radius: number): Emitter['halo'] => ({ radius, tint: [0.5, 1, 0.75], strength: 0.45 });

export const EMITTERS: Record<string, Emitter> = {
  sconce: TORCH,
  'crypt-candles': { height: 0.18, ahead: 0, light: 0.16, halo: heat(0.3) },
  'crypt-chandelier': { height: -0.39, ahead: 0, light: 0.65, halo: heat(0.3) },
  'cistern-lantern': { height: 0.86, ahead: 0.13, light: 1, halo: chill(0.34) },
  'cistern-corona': { height: -0.53, ahead: 0, light: 0.85, halo: chill(0.36) },
  'cistern-spout': { height: 0.23, ahead: 0.1, motes: SPLASH },
  'cistern-outfall': { height: 0, ahead: 0.11, motes: SPLASH },
  'cistern-valve': { height: 0.9, ahead: 0.11, sheds: 'drips' },
  'cistern-bucket': { height: -0.6, ahead: 0, sheds: 'drips' },
  'cistern-stalactites': { height: -0.48, ahead: 0, sheds: 'drips' },
  'ruin-cresset': TORCH,
  'ruin-censer': { height: -0.52, ahead: 0, light: 0.7, hasFlame: true },
  'ruin-wisteria': { height: 0.95, ahead: 0.18, sheds: 'petals' },
  'ruin-tendrils': { height: -0.4, ahead: 0, sheds: 'leaves' },
  'forge-brazier': { ...TORCH, motes: SPARKS },
  'forge-furnace': { height: 0.7, ahead: 0.08, light: 0.45, halo: heat(0.34), motes: SPARKS },
  'forge-crucible': { height: 0.2, ahead: 0, light: 0.16, halo: heat(0.26), motes: SPARKS },
  'forge-anvil': { height: 0.23, ahead: 0, halo: heat(0.16), motes: SPARKS },
  'forge-trough': { height: 0.09, ahead: 0.08, light: 0.25, halo: heat(0.3), motes: SPARKS },
  'forge-ladle': { height: -0.5, ahead: 0, light: 0.85, halo: heat(0.36), motes: SPARKS },
};
