import { type Curve, RATE, type Signal, valueAt } from './signal';

/** A state-variable filter, which stays stable while its frequency sweeps. The band has a gain of 1 at its centre. */
export function filtered(signal: Signal, pass: 'low' | 'band' | 'high', hertz: Curve, q = Math.SQRT1_2): Signal {
  let [bandState, lowState] = [0, 0];
  return signal.map((sample, index) => {
    const gain = Math.tan(Math.PI * Math.min(0.47, valueAt(hertz, index / signal.length) / RATE));
    const high = (sample - (1 / q + gain) * bandState - lowState) / (1 + gain * (gain + 1 / q));
    const band = gain * high + bandState;
    const low = gain * band + lowState;
    bandState = gain * high + band;
    lowState = gain * band + low;
    return pass === 'low' ? low : pass === 'band' ? band / q : high;
  });
}

export interface Mode {
  readonly hertz: number;
  /** Seconds to fall by 60 dB. */
  readonly decay: number;
  readonly gain: number;
}

/** The ringing of a body with these modes, driven by a force. */
export function resonate(force: Signal, modes: readonly Mode[]): Signal {
  const ringing = new Float32Array(force.length + Math.round(RATE * Math.max(...modes.map(({ decay }) => decay))));
  for (const { hertz, decay, gain } of modes.filter((mode) => mode.hertz < RATE * 0.45)) {
    const angle = (2 * Math.PI * hertz) / RATE;
    const radius = 0.001 ** (1 / (decay * RATE));
    const [feedback, drive] = [2 * radius * Math.cos(angle), gain * Math.sin(angle)];
    let [last, beforeLast] = [0, 0];
    for (let index = 0; index < ringing.length; index++) {
      const next = (index < force.length ? force[index] * drive : 0) + feedback * last - radius * radius * beforeLast;
      beforeLast = last;
      last = next;
      ringing[index] += next;
    }
  }
  // Even 60 dB down, a bare end is a click.
  return ringing.map((sample, index) => sample * Math.min(1, (5 * (ringing.length - index)) / ringing.length));
}
