import { Howl } from 'howler';
import type { ScoredTheme } from '../../core/content/music';
import type { Position } from '../../core/view/sight';
import { Backing } from './backing';
import type { Play } from './choice';
import type { Heat } from './composer';
import { nextTake, type SoundName, takesOf } from './library';
import { Loader } from './loader';
import { Output } from './output';
import { bearingOf, type Listener } from './placement';
import { urlOf } from './urls';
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
const BED_FADE_MS = 700;

/** Plays what it is told to through Howler, at once or not at all. */
export class Mixer {
  private readonly output = new Output();
  private readonly backing = new Backing(this.output);
  private readonly loader = new Loader((sound) => this.load(sound));
  private readonly howls = new Map<SoundName, Howl>();
  private readonly voices = new Voices<Playing>(({ howl, id }) => howl.stop(id));
  private readonly lastTakes = new Map<SoundName, number>();
  private bed?: { readonly sound: SoundName; id?: number };
  private musicGain = 0;
  private listener: Listener = { x: 0, y: 0, yaw: 0 };
  private volumes: Volumes = { master: 1, music: 1, effects: 1, ambience: 1 };

  setVolumes(volumes: Volumes): void {
    this.volumes = volumes;
    this.output.setGain(gainOf(volumes.master));
    this.backing.setGain(this.musicGain * gainOf(volumes.music));
    if (this.bed?.id) this.howls.get(this.bed.sound)?.volume(gainOf(volumes.ambience), this.bed.id);
  }

  /** Changes to a theme's bed and music, and fetches in order those of the sounds that it does not have yet. */
  prepare(theme: ScoredTheme, sounds: readonly SoundName[]): void {
    const bed = `bed-${theme}` as const;
    if (bed !== this.bed?.sound) {
      if (this.bed?.id) this.howls.get(this.bed.sound)?.stop(this.bed.id);
      this.bed = { sound: bed };
    }
    this.backing.setTheme(theme);
    this.loader.want(sounds);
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

  play({ sound, gain, rate, priority, at }: Play, bus: Bus = 'effects'): void {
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
      howl.volume(gain * gainOf(this.volumes[bus]), id);
      howl.rate(rate, id);
      return voice;
    });
  }

  /** Call every frame. */
  sustain(heat: Heat, musicGain: number): void {
    this.musicGain = musicGain;
    this.backing.setHeat(heat);
    this.backing.setGain(musicGain * gainOf(this.volumes.music));
    if (!this.bed || this.bed.id) return;
    const howl = this.ready(this.bed.sound);
    if (!howl) return;
    this.bed.id = howl.loop(true).play('0');
    howl.fade(0, gainOf(this.volumes.ambience), BED_FADE_MS, this.bed.id);
  }

  private async load(sound: SoundName): Promise<void> {
    if (sound.startsWith('music-')) return this.backing.load(sound);
    if (this.howls.has(sound)) return;
    await new Promise((loaded, failed) => this.howls.set(sound, howlOf(sound, loaded, failed)));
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

function howlOf(sound: SoundName, onload: (id: number) => void, onFailure: (cause: unknown) => void): Howl {
  const sprite = Object.fromEntries(
    takesOf(sound).map(({ start, length }, take): [number, [number, number]] => [take, [start, length]]),
  );
  return new Howl({
    src: urlOf(sound),
    sprite,
    panningModel: 'HRTF',
    // Distance is already in each sound's gain.
    rolloffFactor: 0,
    onload,
    onloaderror: (_, cause) => onFailure(cause),
  });
}
