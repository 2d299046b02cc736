import type { Cue } from '../../core/view/cue';
import type { View } from '../../core/view/view';
import { choose } from './choice';
import { Mixer } from './mixer';
import { Mood } from './mood';

export interface Soundscape {
  /** Call every frame. Yaw is in degrees clockwise from north. */
  update(view: View, yaw: number, cues: readonly Cue[], now: number): void;
  /** From 0 to 1. */
  setVolume(volume: number): void;
  playInterface(name: 'focus' | 'confirm'): void;
}

/** Frames stop in a hidden tab, and the mood should not leap when they come back. */
const LONGEST_FRAME_MS = 500;

/** No call throws: if sound fails, the game goes on in silence. */
export function createSoundscape(): Soundscape {
  const mood = new Mood(Math.random);
  let mixer: Mixer | undefined;
  let hasWarned = false;
  let last: { view: View; now: number } | undefined;

  function attempt(action: () => void): void {
    try {
      action();
    } catch (error) {
      if (!hasWarned) console.warn('Sound has failed.', error);
      hasWarned = true;
    }
  }

  function update(view: View, yaw: number, cues: readonly Cue[], now: number): void {
    if (view !== last?.view) mood.beginLevel();
    const elapsed = Math.min(LONGEST_FRAME_MS, Math.max(0, now - (last?.now ?? now)));
    last = { view, now };
    const voices = mood.advance(view.eye, view.figures, cues, elapsed);
    mixer?.listenFrom({ ...view.eye, yaw });
    for (const [sound, gain] of mood.loops) mixer?.setLoop(sound, gain);
    for (const play of choose([...cues, ...voices], view.eye, Math.random)) mixer?.play(play);
  }

  attempt(() => {
    mixer = new Mixer();
  });
  return {
    update: (...frame) => attempt(() => update(...frame)),
    setVolume: (volume) => attempt(() => mixer?.output.setVolume(volume)),
    playInterface: (sound) => attempt(() => mixer?.play({ sound, gain: 1, rate: 1, priority: 1 })),
  };
}
