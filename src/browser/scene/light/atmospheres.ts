import type { ThemeName } from '../../../core/content/themes';
import type { Tint } from '../effects/quads';

/** The colours of a theme's light, linear. `palette.glsl` has a uniform of each name. */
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
    gloomTint: [0.02, 0.046, 0.095],
    hazeTint: [0.0035, 0.0055, 0.0105],
  },
  cistern: {
    torchTint: [1.1, 1.26, 0.8],
    skyTint: [0.5, 1.35, 2.1],
    gloomTint: [0.018, 0.05, 0.085],
    hazeTint: [0.002, 0.012, 0.016],
  },
  ruin: {
    torchTint: [1.45, 0.7, 0.28],
    skyTint: [1.75, 1.75, 1.4],
    gloomTint: [0.008, 0.036, 0.07],
    hazeTint: [0.01, 0.02, 0.024],
  },
  forge: {
    torchTint: [3.2, 1.25, 0.36],
    skyTint: [1.2, 1.9, 2.6],
    gloomTint: [0.05, 0.085, 0.125],
    hazeTint: [0.018, 0.0045, 0.002],
  },
};

/** The haze as the screen shows it: the curve of `develop` in `palette.glsl`. */
export const developedHaze = (theme: string): number[] =>
  ATMOSPHERES[theme as ThemeName].hazeTint.map((haze) =>
    Math.sqrt((haze * (haze * 1.9 + 0.27)) / (haze * (haze * 1.8 + 1) + 0.42)),
  );
