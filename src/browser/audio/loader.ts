import type { SoundName } from './library';

/** Few, so that the first in line come first, and a level's own files find a free connection. */
const MOST_AT_ONCE = 3;

/** Loads sounds in the order given. */
export class Loader {
  private waiting: SoundName[] = [];
  private busy = 0;

  constructor(private readonly load: (sound: SoundName) => Promise<unknown>) {}

  /** Takes the place of whatever still waits. */
  want(sounds: readonly SoundName[]): void {
    this.waiting = [...sounds];
    while (this.busy < MOST_AT_ONCE && this.waiting.length > 0) void this.work();
  }

  private async work(): Promise<void> {
    this.busy++;
    for (let sound = this.waiting.shift(); sound; sound = this.waiting.shift()) {
      await this.load(sound).catch((cause) => console.warn(`The sound "${sound}" did not load.`, cause));
    }
    this.busy--;
  }
}
