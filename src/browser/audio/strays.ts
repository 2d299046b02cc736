import type { ScoredTheme } from '../../core/content/music';
import type { Position } from '../../core/view/sight';
import type { Play } from './choice';
import { Deck } from './deck';
import { SOUND_NAMES, type SoundName } from './library';

const PAUSE_MS = { least: 3000, most: 13_000 };
const CELLS_OFF = 6;
const PITCH_SPREAD = 0.12;

/** A theme's stray sounds: now and then one, from somewhere round the player. */
export class Strays {
  private readonly sounds: SoundName[];
  private readonly deck: Deck;
  private untilNext = PAUSE_MS.least;

  constructor(
    theme: ScoredTheme,
    private readonly random: () => number,
  ) {
    this.sounds = SOUND_NAMES.filter((sound) => sound.startsWith('stray-') && sound.endsWith(`-${theme}`));
    this.deck = new Deck(this.sounds.length, random);
  }

  advance(eye: Position, elapsed: number): Play[] {
    const { random } = this;
    this.untilNext -= elapsed;
    if (this.untilNext > 0) return [];
    this.untilNext = PAUSE_MS.least + random() * (PAUSE_MS.most - PAUSE_MS.least);
    const angle = 2 * Math.PI * random();
    const at = { x: eye.x + CELLS_OFF * Math.sin(angle), y: eye.y + CELLS_OFF * Math.cos(angle) };
    const rate = 1 + (random() * 2 - 1) * PITCH_SPREAD;
    // It never takes a voice from a sound that tells something.
    return [{ sound: this.sounds[this.deck.draw()], gain: 0.5 + 0.5 * random(), rate, priority: 0, at }];
  }
}
