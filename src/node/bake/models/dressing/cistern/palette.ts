import { coated, type Material, VERDIGRIS, worn } from '../../finish/materials';
import { mottle, noise } from '../../geometry/noise';
import { ramp } from '../../geometry/scalar';

export const LEAD = coated(
  worn([104, 114, 124], 0.5, 0.45, 10),
  worn([160, 166, 160], 0.15, 0, 20),
  ({ point }) => 0.5 * ramp(0.2, 0.8, mottle(point, 9)),
);
/** Green, but for the edges that hands and water have rubbed. */
export const COPPER = coated(
  VERDIGRIS,
  worn([172, 118, 78], 0.7, 0.7, 14),
  ({ point, ridge }) => 0.55 * ramp(0.3, 1.2, ridge + 0.6 * mottle(point, 12)),
);
export const LIMESTONE = worn([156, 160, 150], 0.4, 0, 10, 0.3);
export const SLIME = worn([58, 88, 58], 0.8, 0, 14, 0.2);
export const GLAZE = worn([46, 104, 136], 0.9, 0, 12, 0.6);

export const WATER: Material = ({ point }) => {
  const sparkle = ramp(-0.4, 0.8, noise(point, 45));
  return { colour: [70 + 110 * sparkle, 124 + 90 * sparkle, 140 + 84 * sparkle], gloss: 1, metal: 0, glow: 0.1 };
};

/** Slimy up to a tide mark at `height`. */
export const steeped = (under: Material, height: number): Material =>
  coated(
    under,
    SLIME,
    ({ point }) => 0.8 * ramp(1.3 * height, 0.4 * height, point[1] + 0.4 * height * noise(point, 14)),
  );
