import type { ScoredTheme } from '../../core/content/music';
import { Band } from './band';
import type { Heat } from './composer';
import type { SoundName } from './library';
import type { Output } from './output';

const TICK_MS = 150;

/** Keeps the band of the present theme playing. It has its own clock, because frames stop while a menu is up. */
export class Backing {
  private band?: Band;
  private heat: Heat = 'calm';

  constructor(private readonly output: Output) {
    setInterval(() => output.isOpen() && this.band?.advance(this.heat), TICK_MS);
  }

  /** The music goes on unbroken from one level to the next of the same theme. */
  setTheme(theme: ScoredTheme): void {
    if (theme === this.band?.theme) return;
    this.band?.setGain(0);
    this.band = new Band(theme, this.output.input, Math.random);
  }

  async load(sound: SoundName): Promise<void> {
    await this.band?.load(sound);
  }

  setHeat(heat: Heat): void {
    this.heat = heat;
  }

  setGain(gain: number): void {
    this.band?.setGain(gain);
  }
}
