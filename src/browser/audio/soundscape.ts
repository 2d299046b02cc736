import type { Cue } from '../../core/view/cues';
import type { View } from '../../core/view/view';

export interface Soundscape {
  /** Call every frame. Yaw is in degrees clockwise from north. */
  update(view: View, yaw: number, cues: readonly Cue[], now: number): void;
  /** From 0 to 1. */
  setVolume(volume: number): void;
  playInterface(name: 'focus' | 'confirm'): void;
}

export function createSoundscape(): Soundscape {
  return { update() {}, setVolume() {}, playInterface() {} };
}
