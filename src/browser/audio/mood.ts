import type { Cue } from '../../core/view/cue';
import type { Happening } from './choice';
import type { Heat } from './composer';
import type { Presence } from './presences';

/** Gaps between the eye and a creature's body, in cells. */
const FELT_FROM = 11;
const UPON_YOU = 1.5;

/** The tension at which each heat begins, and the lower one at which it ends, so that it does not flicker. */
const HUNTED = { begins: 0.25, ends: 0.08 };
const CORNERED = { begins: 0.8, ends: 0.55 };

const TIGHTEN_MS = 500;
const RELAX_MS = 2500;
const VOICE_PAUSE_MS = { least: 3500, most: 9000 };

/** From 0 at `from` to 1 at `to`. */
const ramp = (value: number, from: number, to: number): number =>
  Math.min(1, Math.max(0, (value - from) / (to - from)));

/** What is heard between events: how tense the music is, and when a creature speaks. */
export class Mood {
  heat: Heat = 'calm';
  private tension = 0;
  private isOver = false;
  private untilVoice = VOICE_PAUSE_MS.least;

  constructor(private readonly random: () => number) {}

  /** It swells as a hunter nears, and gives way to the sound of a win or a loss. */
  get musicGain(): number {
    return this.isOver ? 0 : 0.8 + 0.2 * this.tension;
  }

  beginLevel(): void {
    this.isOver = false;
  }

  calm(): void {
    this.heat = 'calm';
    this.tension = 0;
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
    const lag = threat > this.tension ? TIGHTEN_MS : RELAX_MS;
    this.tension += (threat - this.tension) * (1 - Math.exp(-elapsed / lag));
    const isCornered = this.tension > (this.heat === 'cornered' ? CORNERED.ends : CORNERED.begins);
    const isHunted = this.tension > (this.heat === 'calm' ? HUNTED.begins : HUNTED.ends);
    this.heat = isCornered ? 'cornered' : isHunted ? 'hunted' : 'calm';

    this.untilVoice -= elapsed;
    if (this.untilVoice > 0 || this.isOver) return [];
    this.untilVoice = VOICE_PAUSE_MS.least + this.random() * (VOICE_PAUSE_MS.most - VOICE_PAUSE_MS.least);
    return this.voiceAmong(creatures);
  }

  private voiceAmong(creatures: readonly Presence[]): Happening[] {
    if (creatures.length === 0) return [];
    const byGap = creatures.toSorted((a, b) => a.gap - b.gap);
    // Squared, to favour the nearest.
    const { x, y, subject, guise, weight, isAsleep } = byGap[Math.floor(this.random() ** 2 * byGap.length)];
    return [{ kind: isAsleep ? 'sleep' : 'voice', subject, guise, weight, x, y }];
  }
}
