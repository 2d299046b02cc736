import { Howl } from 'howler';
import type { Position } from '../../core/view/sight';
import type { Play } from './choice';
import { nextTake, type SoundName, takesOf, urlOf } from './library';
import { Output } from './output';
import { bearingOf, type Listener } from './placement';
import { type Voice, Voices } from './voices';

interface Playing extends Voice {
  readonly howl: Howl;
  readonly id: number;
  readonly at?: Position;
}

export type Bus = 'music' | 'effects' | 'ambience';
/** Each from 0 to 1. */
export type Volumes = Readonly<Record<'master' | Bus, number>>;

/** Squared, so that a slider sounds even along its length. */
const gainOf = (volume: number): number => volume ** 2;

/** Everything happens on the floor, below the ears; and what is underfoot would otherwise have no direction. */
const BELOW_EARS = -0.3;
const LEAST_AUDIBLE_CHANGE = 0.005;

/** Plays what it is told to through Howler, at once or not at all. */
export class Mixer {
  readonly output = new Output();
  private readonly howls = new Map<SoundName, Howl>();
  private readonly voices = new Voices<Playing>(({ howl, id }) => howl.stop(id));
  private readonly lastTakes = new Map<SoundName, number>();
  private readonly loops = new Map<SoundName, { id: number; gain: number }>();
  private listener: Listener = { x: 0, y: 0, yaw: 0 };
  private volumes: Volumes = { master: 1, music: 1, effects: 1, ambience: 1 };

  setVolumes(volumes: Volumes): void {
    this.volumes = volumes;
    this.output.setGain(gainOf(volumes.master));
  }

  /** Fetches those that it does not have yet. */
  prepare(sounds: readonly SoundName[]): void {
    for (const sound of sounds) if (!this.howls.has(sound)) this.howls.set(sound, load(sound));
  }

  /**
   * The sounds move round a still listener. Howler's listener glides after its place, so it would lag a turn of the
   * head, and cross the whole map when a level begins.
   */
  listenFrom(listener: Listener): void {
    const { x, y, yaw } = this.listener;
    if (listener.x === x && listener.y === y && listener.yaw === yaw) return;
    this.listener = listener;
    for (const voice of this.voices.at(this.output.now)) this.place(voice);
  }

  play({ sound, gain, rate, priority, at }: Play): void {
    this.output.wake();
    const howl = this.ready(sound);
    if (!howl) return;
    const start = this.output.now;
    this.voices.offer(priority, start, () => {
      const take = nextTake(sound, this.lastTakes.get(sound) ?? 0, Math.random);
      this.lastTakes.set(sound, take);
      const id = howl.play(String(take));
      const voice = { howl, id, at, priority, start, length: takesOf(sound)[take].length / rate };
      this.place(voice);
      howl.volume(gain * gainOf(this.volumes.effects), id);
      howl.rate(rate, id);
      return voice;
    });
  }

  setLoop(sound: SoundName, level: number): void {
    const gain = level * gainOf(this.volumes[sound === 'room-tone' ? 'ambience' : 'music']);
    const howl = this.ready(sound);
    if (!howl) return;
    const loop = this.loops.get(sound);
    if (loop && Math.abs(gain - loop.gain) < LEAST_AUDIBLE_CHANGE) return;
    const id = loop?.id ?? this.startLoop(sound, howl);
    howl.volume(gain, id);
    this.loops.set(sound, { id, gain });
  }

  /** A loop joins in where it would be had it always played, so the music's parts keep time whichever loads first. */
  private startLoop(sound: SoundName, howl: Howl): number {
    const [{ start, length }] = takesOf(sound);
    const id = howl.loop(true).play('0');
    howl.seek((start + (this.output.now % length)) / 1000, id);
    return id;
  }

  private ready(sound: SoundName): Howl | undefined {
    const howl = this.howls.get(sound);
    return this.output.isOpen() && howl?.state() === 'loaded' ? howl : undefined;
  }

  private place({ howl, id, at }: Playing): void {
    if (!at) return;
    const { right, ahead } = bearingOf(this.listener, at);
    howl.pos(right, BELOW_EARS, -ahead, id);
  }
}

function load(sound: SoundName): Howl {
  const sprite = Object.fromEntries(
    takesOf(sound).map(({ start, length }, take): [number, [number, number]] => [take, [start, length]]),
  );
  return new Howl({
    src: urlOf(sound),
    sprite,
    panningModel: 'HRTF',
    // Distance is already in each sound's gain.
    rolloffFactor: 0,
    onloaderror: (_, cause) => console.warn(`The sound "${sound}" did not load.`, cause),
  });
}
