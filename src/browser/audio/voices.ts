/** Each placed sound is a convolution for each ear, so this bounds what sound can cost. */
export const MOST_VOICES = 14;

export interface Voice {
  readonly priority: number;
  /** In milliseconds. */
  readonly start: number;
  readonly length: number;
}

/** The sounds that are playing. */
export class Voices<Playing extends Voice> {
  private playing: Playing[] = [];

  constructor(private readonly stop: (voice: Playing) => void) {}

  at(now: number): readonly Playing[] {
    this.playing = this.playing.filter(({ start, length }) => now < start + length);
    return this.playing;
  }

  /** Starts a sound if there is room for it, or if one that matters less can be stopped. */
  offer(priority: number, now: number, start: () => Playing): void {
    if (this.at(now).length >= MOST_VOICES) {
      // Most of a sound is its echo, which is missed less the older it is.
      const worth = (voice: Voice) => voice.priority * (1 - (now - voice.start) / voice.length) ** 2;
      const least = this.playing.reduce((a, b) => (worth(b) < worth(a) ? b : a));
      if (worth(least) >= priority) return;
      this.playing.splice(this.playing.indexOf(least), 1);
      this.stop(least);
    }
    this.playing.push(start());
  }
}
