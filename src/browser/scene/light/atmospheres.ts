import type { ThemeName } from '../../../core/content/themes';
import type { Tint } from '../effects/quads';

/** The colours of a theme's light, linear. `light.glsl` has a uniform of each name. */
export interface Atmosphere {
  readonly torchTint: Tint;
  /** From skylights and ways out. */
  readonly skyTint: Tint;
  /** What is left where no lamp reaches. */
  readonly gloomTint: Tint;
  readonly hazeTint: Tint;
}

export const ATMOSPHERES: Record<ThemeName, Atmosphere> = {
  crypt: {
    torchTint: [2.2, 1.1, 0.42],
    skyTint: [0.3, 0.95, 2.1],
    gloomTint: [0.024, 0.04, 0.072],
    hazeTint: [0.0035, 0.0055, 0.0105],
  },
  cistern: {
    torchTint: [0.8, 1.3, 1.02],
    skyTint: [0.6, 1.25, 2.4],
    gloomTint: [0.022, 0.04, 0.075],
    hazeTint: [0.002, 0.012, 0.016],
  },
  ruin: {
    torchTint: [1.25, 0.58, 0.2],
    skyTint: [1.9, 1.9, 1.55],
    gloomTint: [0.02, 0.042, 0.052],
    hazeTint: [0.012, 0.02, 0.018],
  },
  forge: {
    torchTint: [3.4, 1.45, 0.48],
    skyTint: [0.9, 1.5, 2.8],
    gloomTint: [0.05, 0.065, 0.11],
    hazeTint: [0.016, 0.005, 0.003],
  },
};

/** The haze as the screen shows it: the curve of `develop` in `light.glsl`. */
export const developedHaze = (theme: string): number[] =>
  ATMOSPHERES[theme as ThemeName].hazeTint.map((haze) =>
    Math.sqrt((haze * (haze * 1.9 + 0.27)) / (haze * (haze * 1.8 + 1) + 0.42)),
  );
