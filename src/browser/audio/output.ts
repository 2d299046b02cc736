import { Howler } from 'howler';

/** A key counts as it goes down, a mouse button of any kind too, and a finger as it lifts. */
const GESTURES = ['keydown', 'pointerdown', 'pointerup'];

/** The way out to the speakers, which the browser keeps shut until the player's first gesture. */
export class Output {
  private readonly context: AudioContext;

  constructor() {
    // Howler's own unlocking misses the right button, and what it plays on waking from its own sleep comes late.
    Howler.autoUnlock = false;
    Howler.autoSuspend = false;
    // This call also makes Howler's context.
    Howler.mute(document.hidden);
    if (!Howler.usingWebAudio) throw new Error('This browser has no Web Audio.');
    this.context = Howler.ctx;

    const limiter = new DynamicsCompressorNode(this.context, { threshold: -9, knee: 4, ratio: 20, attack: 0.001 });
    Howler.masterGain.disconnect();
    Howler.masterGain.connect(limiter).connect(this.context.destination);
    // Chrome loads its model of the head with the first panner, and the sound that waits for it has no direction.
    new PannerNode(this.context, { panningModel: 'HRTF' }).connect(Howler.masterGain);

    for (const gesture of GESTURES) window.addEventListener(gesture, () => this.wake(), { capture: true });
    document.addEventListener('visibilitychange', () => Howler.mute(document.hidden));
  }

  /** Where to connect what Howler does not play. */
  get input(): AudioNode {
    return Howler.masterGain;
  }

  /** The time by which sounds play, in milliseconds. */
  get now(): number {
    return this.context.currentTime * 1000;
  }

  /** Whether a sound started now would be heard now. Howler would keep any other and play it late. */
  isOpen(): boolean {
    const { state } = this.context;
    // Howler notices a change only if it made it, and until then puts off every sound.
    Object.assign(Howler, { state });
    return state === 'running' && !document.hidden;
  }

  /** Browsers refuse, with a warning, before the first gesture. A gamepad's button is one, but raises no event. */
  wake(): void {
    if (this.context.state === 'running' || navigator.userActivation?.hasBeenActive === false) return;
    this.context.resume().catch((error) => console.warn('Sound could not start.', error));
  }

  setGain(gain: number): void {
    Howler.volume(gain);
  }
}
