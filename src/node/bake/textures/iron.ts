import { ramp } from '../models/geometry/scalar';
import type { Bond } from './bonds';
import { blend, type Colour, dim, type Field, fractal } from './field';

const IRON: Colour = [104, 106, 116];
const RUST: Colour = [98, 86, 82];

/** Hammered plates, with rivets this far apart round their edges. */
export function plates(bond: Bond, pitch: number): Field {
  return (u, v, variant) => {
    const { seed, x, y, halfWidth, halfHeight } = bond(u, v, variant);
    const [noiseX, noiseY] = [x + (seed % 61) * 3.1, y + (seed % 47) * 2.3];
    const edge = Math.min(halfWidth - Math.abs(x), halfHeight - Math.abs(y));
    const toRow = (offset: number, half: number): [along: number, across: number] => {
      const reach = half - 0.028;
      const step = (2 * reach) / Math.max(1, Math.round((2 * reach) / pitch));
      return [offset + reach - Math.round((offset + reach) / step) * step, Math.abs(offset) - reach];
    };
    const [[alongX, acrossX], [alongY, acrossY]] = [toRow(x, halfWidth), toRow(y, halfHeight)];
    const toRivet = Math.min(Math.hypot(alongX, acrossY), Math.hypot(acrossX, alongY));
    const dome = Math.sqrt(Math.max(0, 1 - (toRivet / 0.0125) ** 2));
    const plate = ramp(0.001, 0.006, edge);
    const mottle = fractal(noiseX, noiseY, 4, 5);
    const rust = ramp(-0.2, 1, mottle + 0.5 * ramp(0.04, 0, edge));
    const shade =
      (0.25 + 0.75 * plate) * (1 + mottle * 0.12) * (dome > 0 ? 1.3 : 0.6 + 0.4 * ramp(0.012, 0.02, toRivet));
    return {
      colour: dim(blend(IRON, RUST, rust), shade),
      height: plate * 0.006 + dome * 0.009 + fractal(noiseX, noiseY, 22, 1) * 0.0007,
      gloss: plate * (0.9 - 0.6 * rust),
    };
  };
}
