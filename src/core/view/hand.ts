import type { GameEvent } from '../sim/events';
import type { Snapshot } from './snapshot';

/** What the player is seen to hold. Its model's origin is the eye. */
export interface Held {
  readonly model: string;
  readonly clip: string;
  readonly phase: number;
  /** How far it is lowered out of view, from 0 to 1. */
  readonly lowered: number;
}

const MODELS: Partial<Record<GameEvent['kind'], string>> = {
  swing: 'hand-sword',
  shoot: 'hand-crossbow',
  throw: 'hand-bomb',
};
const ATTACK_MS = 360;
/** How long another weapon stays in hand after its use, and how long a change takes each way. */
const LINGER_MS = 1100;
const SWAP_MS = 160;
const IDLE_MS = 2400;

/** Shows the weapon in use, and otherwise the best that the player has. */
export class Hand {
  private attack?: { model: string; start: number };
  private model?: string;
  private lowered = 1;

  begin(events: readonly GameEvent[], now: number): void {
    if (events.length === 0) this.attack = undefined;
    const model = events.length > 0 ? MODELS[events[0].kind] : undefined;
    if (!model) return;
    this.attack = { model, start: now };
    this.model = model;
    this.lowered = 0;
  }

  pose({ pack, isRecovering }: Snapshot, now: number, elapsed: number): Held | undefined {
    const age = now - (this.attack?.start ?? -Infinity);
    if (this.attack && age < ATTACK_MS)
      return { model: this.attack.model, clip: 'attack', phase: age / ATTACK_MS, lowered: 0 };
    const usable = [pack.sword && 'hand-sword', pack.crossbow && 'hand-crossbow', pack.bombs && 'hand-bomb'];
    // The last bomb has left the hand, so there is nothing to put away.
    if (!usable.includes(this.model ?? '')) this.lowered = 1;
    const wanted = usable.find((model) => model && (age >= LINGER_MS || model === this.model)) || usable.find(Boolean);
    if (this.lowered === 1) this.model = wanted || undefined;
    this.lowered = Math.min(1, Math.max(0, this.lowered + ((this.model === wanted ? -1 : 1) * elapsed) / SWAP_MS));
    const clip = isRecovering && this.model === 'hand-sword' ? 'spent' : 'idle';
    return this.model ? { model: this.model, clip, phase: (now / IDLE_MS) % 1, lowered: this.lowered } : undefined;
  }
}
