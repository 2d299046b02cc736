import type { Cue } from '../../core/view/cue';
import type { View } from '../../core/view/view';
import { type Caption, captionsOf } from './captions';
import { choose } from './choice';
import type { Mixer, Volumes } from './mixer';
import { Mood } from './mood';
import { soundsFor, themeOf } from './needs';
import { presencesOf } from './presences';
import { Strays } from './strays';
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
  let volumes: Volumes | undefined;
  let hasWarned = false;
  let scene: { view: View; trails: Trails; strays: Strays } | undefined;
  let lastFrame: number | undefined;

  function warn(error: unknown): void {
    if (!hasWarned) console.warn('Sound has failed.', error);
    hasWarned = true;
  }

  function attempt(action: () => void): void {
    try {
      action();
    } catch (error) {
      warn(error);
    }
  }

  async function loadMixer(): Promise<void> {
    const { Mixer } = await import('./mixer');
    mixer = new Mixer();
    if (volumes) mixer.setVolumes(volumes);
    if (scene) prepare(scene.view);
  }

  const prepare = ({ level }: View): void => mixer?.prepare(themeOf(level), soundsFor(level));

  /** Nothing is fetched, not even Howler, until a level's first frame has been drawn. */
  function beginLevel(view: View) {
    const { level } = view;
    mood.beginLevel();
    if (!scene) loadMixer().catch(warn);
    prepare(view);
    return { view, trails: new Trails(level), strays: new Strays(themeOf(level), Math.random) };
  }

  function update(view: View, yaw: number, cues: readonly Cue[], now: number): void {
    if (view !== scene?.view) scene = beginLevel(view);
    const { level, figures, eye } = view;
    const elapsed = Math.min(LONGEST_FRAME_MS, Math.max(0, now - (lastFrame ?? now)));
    lastFrame = now;
    const voices = mood.advance(presencesOf(level, figures, eye), cues, elapsed);
    const happenings = [...cues, ...voices, ...scene.trails.advance(figures)];
    for (const listener of listeners) for (const caption of captionsOf(happenings, eye)) listener(caption);
    mixer?.listenFrom({ ...eye, yaw });
    mixer?.sustain(mood.heat, mood.musicGain);
    for (const play of choose(happenings, eye, themeOf(level), Math.random)) mixer?.play(play);
    for (const play of scene.strays.advance(eye, elapsed)) mixer?.play(play, 'ambience');
  }

  return {
    update: (...frame) => attempt(() => update(...frame)),
    setVolumes(wanted) {
      volumes = wanted;
      attempt(() => mixer?.setVolumes(wanted));
    },
    onCaption(listener) {
      listeners.add(listener);
      return () => void listeners.delete(listener);
    },
    playInterface: (sound) => attempt(() => mixer?.play({ sound, gain: 1, rate: 1, priority: 1 })),
  };
}
