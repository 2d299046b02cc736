import type { Cue } from '../../core/view/cue';
import type { View } from '../../core/view/view';
import type { Caption } from './captions';
import type { Volumes } from './mixer';
import type { Orchestra } from './orchestra';

export interface Soundscape {
  /** Call every frame. Yaw is in degrees clockwise from north. */
  update(view: View, yaw: number, cues: readonly Cue[], now: number): void;
  /** Call in place of `update` while no level is on show. */
  calm(): void;
  setVolumes(volumes: Volumes): void;
  /** Tells of each sound that matters to play, whether or not it can be heard. Returns a way to stop. */
  onCaption(listener: (caption: Caption) => void): () => void;
  playInterface(name: 'focus' | 'confirm'): void;
}

const MOST_EARLY_CUES = 32;

/** No call throws: if sound fails, the game goes on in silence. */
export function createSoundscape(): Soundscape {
  const listeners = new Set<(caption: Caption) => void>();
  let orchestra: Orchestra | undefined;
  let volumes: Volumes | undefined;
  let hasWarned = false;
  /** The view whose cues came before the orchestra did. They are too late to be heard, but are still captioned. */
  let early: { view: View; cues: Cue[] } | undefined;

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

  async function load(): Promise<void> {
    const [{ Orchestra }, { Mixer }] = await Promise.all([import('./orchestra'), import('./mixer')]);
    orchestra = new Orchestra((caption) => {
      for (const listener of listeners) listener(caption);
    });
    orchestra.mixer = new Mixer();
    if (volumes) orchestra.mixer.setVolumes(volumes);
  }

  /** Nothing is fetched, not even Howler, until a level's first frame has been drawn. */
  function update(view: View, yaw: number, cues: readonly Cue[], now: number): void {
    if (!orchestra && !early) load().catch(warn);
    const due = early?.view === view ? [...early.cues, ...cues] : cues;
    early = orchestra ? undefined : { view, cues: due.slice(-MOST_EARLY_CUES) };
    orchestra?.update(view, yaw, due, now);
  }

  return {
    update: (...frame) => attempt(() => update(...frame)),
    calm: () => attempt(() => orchestra?.calm()),
    setVolumes(wanted) {
      volumes = wanted;
      attempt(() => orchestra?.mixer?.setVolumes(wanted));
    },
    onCaption(listener) {
      listeners.add(listener);
      return () => void listeners.delete(listener);
    },
    playInterface: (sound) => attempt(() => orchestra?.mixer?.play({ sound, gain: 1, rate: 1, priority: 1 })),
  };
}
