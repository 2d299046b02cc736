import type { Cue } from '../../core/view/cue';
import type { Happening } from './choice';
import type { SoundName } from './library';
import type { Presence } from './presences';

/** Gaps between the eye and a creature's body, in cells. */
const FELT_FROM = 11;
const UPON_YOU = 1.5;

const TIGHTEN_MS = 500;
const RELAX_MS = 2500;
const HUSH_MS = 300;
const VOICE_PAUSE_MS = { least: 3500, most: 9000 };

/** From 0 at `from` to 1 at `to`. */
const ramp = (value: number, from: number, to: number): number =>
  Math.min(1, Math.max(0, (value - from) / (to - from)));

/** What is heard between events: how tense the music is, and when a creature speaks. */
export class Mood {
  private tension = 0;
  private music = 0;
  private isOver = false;
  private untilVoice = VOICE_PAUSE_MS.least;

  constructor(private readonly random: () => number) {}

  /** The gain of each loop. */
  get loops(): [SoundName, number][] {
    const { music, tension } = this;
    return [
      ['room-tone', 1],
      ['music-calm', music * (1 - tension / 2)],
      ['music-hunted', music * ramp(tension, 0, 0.6)],
      ['music-cornered', music * ramp(tension, 0.6, 1)],
    ];
  }

  beginLevel(): void {
    this.isOver = false;
  }

  /** Returns the voice of a creature, if one speaks now. */
  advance(creatures: readonly Presence[], cues: readonly Cue[], elapsed: number): Happening[] {
    for (const { kind } of cues) {
      if (kind === 'won' || kind === 'lost') this.isOver = true;
      if (kind === 'undo' || kind === 'restart') this.isOver = false;
    }
    const foes = creatures.filter(({ isAsleep, isHarmless }) => !isAsleep && !isHarmless);
    const nearest = foes.reduce((least, { gap }) => Math.min(least, gap), FELT_FROM);
    const threat = this.isOver ? 0 : ramp(nearest, FELT_FROM, UPON_YOU);
    const share = (milliseconds: number) => 1 - Math.exp(-elapsed / milliseconds);
    this.tension += (threat - this.tension) * share(threat > this.tension ? TIGHTEN_MS : RELAX_MS);
    this.music += this.isOver ? -this.music * share(HUSH_MS) : (1 - this.music) * share(TIGHTEN_MS);

    this.untilVoice -= elapsed;
    if (this.untilVoice > 0 || this.isOver) return [];
    this.untilVoice = VOICE_PAUSE_MS.least + this.random() * (VOICE_PAUSE_MS.most - VOICE_PAUSE_MS.least);
    return this.voiceAmong(creatures);
  }

  private voiceAmong(creatures: readonly Presence[]): Happening[] {
    if (creatures.length === 0) return [];
    const byGap = creatures.toSorted((a, b) => a.gap - b.gap);
    // Squared, to favour the nearest.
    const { x, y, subject, weight, isAsleep } = byGap[Math.floor(this.random() ** 2 * byGap.length)];
    return [{ kind: isAsleep ? 'sleep' : 'voice', subject, weight, x, y }];
  }
}
