import type { Model } from '../../../core/content/model';
import type { Guise, Rgb } from '../../../core/sim/guise';

/** A model in a pack's colours is loaded apart from the plain one. */
export const modelKey = (name: string, guise?: Guise): string =>
  guise && (guise.tint ?? guise.glow) !== undefined ? `${name} ${guise.tint} ${guise.glow}` : name;

/** The brightness that takes a tint just as it is. */
const MIDDLE = 150;
const GLOW = 3;

const channelsOf = (colour: Rgb): number[] => [colour >> 16, (colour >> 8) & 255, colour & 255];

/** Keeps a model's light and dark, and replaces its hue: with `glow` where it glows, and with `tint` elsewhere. */
export function dyed(model: Model, { tint, glow }: Guise): Model {
  const colours = Uint8ClampedArray.from(model.colours);
  for (let at = 0; at < colours.length; at += 4) {
    const isGlowing = model.surfaces[at + GLOW] > 32;
    const dye = isGlowing ? glow : tint;
    if (dye === undefined) continue;
    const [red, green, blue] = colours.subarray(at);
    const share = isGlowing ? Math.max(red, green, blue) / 255 : (0.3 * red + 0.55 * green + 0.15 * blue) / MIDDLE;
    colours.set(
      channelsOf(dye).map((channel) => channel * share),
      at,
    );
  }
  return { ...model, colours: new Uint8Array(colours.buffer) };
}
