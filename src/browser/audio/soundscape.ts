import type { Cue } from '../../core/view/cue';
import type { View } from '../../core/view/view';
import { type Caption, captionsOf } from './captions';
import { choose } from './choice';
import { soundsWith } from './library';
import { Mixer, type Volumes } from './mixer';
import { Mood } from './mood';
import { presencesOf } from './presences';
import { Trails } from './trails';

export interface Soundscape {
  /** Call every frame. Yaw is in degrees clockwise from north. */
  update(view: View, yaw: number, cues: readonly Cue[], now: number): void;
  setVolumes(volumes: Volumes): void;
  /** Tells of each sound that matters to play, whether or not it can be heard. Returns a way to stop. */
  onCaption(listener: (caption: Caption) => void): () => void;
  playInterface(name: 'focus' | 'confirm'): void;
}

/** Frames stop in a hidden tab, and the mood should not leap when they come back. */
const LONGEST_FRAME_MS = 500;

/** No call throws: if sound fails, the game goes on in silence. */
export function createSoundscape(): Soundscape {
  const mood = new Mood(Math.random);
  const listeners = new Set<(caption: Caption) => void>();
  let mixer: Mixer | undefined;
  let hasWarned = false;
  let last: { view: View; trails: Trails; now: number } | undefined;

  function attempt(action: () => void): void {
    try {
      action();
    } catch (error) {
      if (!hasWarned) console.warn('Sound has failed.', error);
      hasWarned = true;
    }
  }

  function beginLevel({ level }: View): Trails {
    mood.beginLevel();
    mixer?.prepare(soundsWith(level.creatures.map(({ kind }) => kind.name)));
    return new Trails(level);
  }

  function update(view: View, yaw: number, cues: readonly Cue[], now: number): void {
    const trails = view === last?.view ? last.trails : beginLevel(view);
    const elapsed = Math.min(LONGEST_FRAME_MS, Math.max(0, now - (last?.now ?? now)));
    last = { view, trails, now };
    const voices = mood.advance(presencesOf(view.level, view.figures, view.eye), cues, elapsed);
    const happenings = [...cues, ...voices, ...trails.advance(view.figures)];
    for (const listener of listeners) for (const caption of captionsOf(happenings, view.eye)) listener(caption);
    mixer?.listenFrom({ ...view.eye, yaw });
    for (const [sound, gain] of mood.loops) mixer?.setLoop(sound, gain);
    for (const play of choose(happenings, view.eye, Math.random)) mixer?.play(play);
  }

  attempt(() => {
    mixer = new Mixer();
    mixer.prepare(soundsWith([]));
  });
  return {
    update: (...frame) => attempt(() => update(...frame)),
    setVolumes: (volumes) => attempt(() => mixer?.setVolumes(volumes)),
    onCaption(listener) {
      listeners.add(listener);
      return () => void listeners.delete(listener);
    },
    playInterface: (sound) => attempt(() => mixer?.play({ sound, gain: 1, rate: 1, priority: 1 })),
  };
}
