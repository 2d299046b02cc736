import type { Cue } from '../../core/view/cue';
import type { View } from '../../core/view/view';
import { type Caption, captionsOf } from './captions';
import { choose } from './choice';
import type { Mixer } from './mixer';
import { Mood } from './mood';
import { soundsFor, themeOf } from './needs';
import { presencesOf } from './presences';
import { Strays } from './strays';
import { Trails } from './trails';

/** Frames stop in a hidden tab, and the mood should not leap when they come back. */
const LONGEST_FRAME_MS = 500;

/** Turns each frame into sounds, music and captions. */
export class Orchestra {
  /** Without one, there are still captions. */
  mixer?: Mixer;
  private readonly mood = new Mood(Math.random);
  private scene?: { view: View; trails: Trails; strays: Strays };
  private lastFrame?: number;

  constructor(private readonly tell: (caption: Caption) => void) {}

  update(view: View, yaw: number, cues: readonly Cue[], now: number): void {
    const { mixer, mood } = this;
    if (view !== this.scene?.view) this.scene = this.beginLevel(view);
    const { level, figures, eye } = view;
    const elapsed = Math.min(LONGEST_FRAME_MS, Math.max(0, now - (this.lastFrame ?? now)));
    this.lastFrame = now;
    const voices = mood.advance(presencesOf(level, figures, eye), cues, elapsed);
    const happenings = [...cues, ...voices, ...this.scene.trails.advance(figures)];
    for (const caption of captionsOf(happenings, eye)) this.tell(caption);
    mixer?.listenFrom({ ...eye, yaw });
    mixer?.sustain(mood.heat, mood.musicGain);
    for (const play of choose(happenings, eye, themeOf(level), Math.random)) mixer?.play(play);
    for (const play of this.scene.strays.advance(eye, elapsed)) mixer?.play(play, 'ambience');
  }

  calm(): void {
    this.mood.calm();
    this.mixer?.sustain(this.mood.heat, this.mood.musicGain);
  }

  private beginLevel(view: View) {
    const { level } = view;
    this.mood.beginLevel();
    this.mixer?.prepare(themeOf(level), soundsFor(level));
    return { view, trails: new Trails(level), strays: new Strays(themeOf(level), Math.random) };
  }
}
