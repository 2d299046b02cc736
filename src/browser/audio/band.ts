import { BAR_SECONDS, type MusicPart, musicSound, type ScoredTheme } from '../../core/content/music';
import { Composer, type Heat, type Phrase } from './composer';
import { type SoundName, takesOf } from './library';
import { urlOf } from './urls';

/** Where each player sits, from -1 (left) to 1. */
const SEATS: Record<MusicPart, number> = {
  pad: 0,
  call: -0.3,
  answer: 0.3,
  pulse: 0.15,
  fill: 0.15,
  bass: -0.2,
  alarm: 0.35,
};
const ECHO_GAIN = 1.2;
/** In seconds: how long before its time a bar is handed over, and the least notice that it needs. */
const LOOKAHEAD = 0.7;
const NOTICE = 0.03;
const GLIDE = 0.2;
const LEAST_AUDIBLE_CHANGE = 0.02;

/**
 * Plays one theme's music. Howler can start a sound only now, and a frame is too coarse a clock for a beat, so this
 * books each bar with Web Audio itself.
 */
export class Band {
  private readonly composer: Composer;
  private readonly requested = new Set<SoundName>();
  private readonly buffers = new Map<SoundName, AudioBuffer>();
  private readonly stage: GainNode;
  private readonly fader: GainNode;
  private gain = 0;
  private heat: Heat = 'calm';
  private nextBarAt = 0;

  constructor(
    readonly theme: ScoredTheme,
    destination: AudioNode,
    random: () => number,
  ) {
    this.composer = new Composer(theme, random);
    this.stage = new GainNode(destination.context);
    this.fader = new GainNode(destination.context, { gain: 0 });
    this.stage.connect(this.fader).connect(destination);
  }

  async load(sound: SoundName): Promise<void> {
    if (this.requested.has(sound)) return;
    this.requested.add(sound);
    const { context } = this.stage;
    const buffer = await context.decodeAudioData(await (await fetch(urlOf(sound))).arrayBuffer());
    if (sound !== musicSound('echo', this.theme)) return void this.buffers.set(sound, buffer);
    const hall = new ConvolverNode(context, { buffer });
    this.stage
      .connect(hall)
      .connect(new GainNode(context, { gain: ECHO_GAIN }))
      .connect(this.fader);
  }

  setGain(gain: number): void {
    if (Math.abs(gain - this.gain) <= this.gain * LEAST_AUDIBLE_CHANGE) return;
    this.fader.gain.setTargetAtTime(gain, this.stage.context.currentTime, GLIDE);
    this.gain = gain;
  }

  /** Call several times a second. */
  advance(heat: Heat): void {
    if (!this.buffers.has(musicSound('pad', this.theme))) return;
    const now = this.stage.context.currentTime;
    // Calm has no beat to keep, so a chase need not wait for the bar to end.
    const isRoused = this.heat === 'calm' && heat !== 'calm';
    if (isRoused || this.nextBarAt === 0) this.nextBarAt = now + NOTICE;
    // A bar that a busy page has missed is left out, and the beat holds.
    while (this.nextBarAt < now) this.nextBarAt += BAR_SECONDS[this.theme];
    if (this.nextBarAt > now + LOOKAHEAD) return;
    this.heat = heat;
    for (const phrase of this.composer.nextBar(heat)) this.book(phrase);
    this.nextBarAt += BAR_SECONDS[this.theme];
  }

  private book({ part, take, gain, rate }: Phrase): void {
    const sound = musicSound(part, this.theme);
    const buffer = this.buffers.get(sound);
    if (!buffer) return;
    const { context } = this.stage;
    const { start, length } = takesOf(sound)[take];
    const source = new AudioBufferSourceNode(context, { buffer, playbackRate: rate });
    // A panner shares one channel's power between two, where a baked loudness counts it whole in each.
    const level = new GainNode(context, { gain: gain * Math.SQRT2 });
    source
      .connect(level)
      .connect(new StereoPannerNode(context, { pan: SEATS[part] }))
      .connect(this.stage);
    source.start(this.nextBarAt, start / 1000, length / 1000);
  }
}
