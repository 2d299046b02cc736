import type { ThemeName } from '../../../core/content/themes';
import { corbelled, haunched, pointed, round } from './curve';
import { chamfered, girder, squared } from './moulding';
import { SILL, type Style, type Tier } from './style';

/** The rings are written one after another. */
const tier = (shape: Tier['shape'], material: Tier['material'], ...numbers: number[][]): Tier => ({
  shape,
  material,
  rings: numbers.map(([height, proud, exposure = 1]) => [height, proud, exposure]),
});
const outline = (halfWidth: number, ...head: [number, number][]): Style['niche'] => [[halfWidth, SILL], ...head];

const GOTHIC: Style = {
  spring: 1.4,
  vaults: { hall: pointed(3, 1.2), corridor: pointed(0.5, 0.75) },
  greatPier: 0.13,
  drop: 0.22,
  pier: (top) => [
    tier('square', 'dressed', [0, 0.04, 0.55], [0.16, 0.04], [0.22, 0, 0.8], [top - 0.16, 0, 0.7]),
    tier('square', 'dressed', [top - 0.16, 0, 0.6], [top - 0.07, 0.04, 0.85], [top, 0.04], [top + 0.02, -0.03, 0.7]),
  ],
  ribs: { great: chamfered(0.115, 0.125), slim: chamfered(0.062, 0.062), fold: chamfered(0.05, 0.075) },
  niche: outline(0.36, [0.36, 0.72], [0.335, 0.84], [0.27, 0.95], [0.16, 1.04], [0, 1.11]),
  skylightDepth: 4,
};

const ROMAN: Style = {
  spring: 2.2,
  vaults: { hall: round(2, 1.25), corridor: round(0.5, 0.5) },
  greatPier: 0.1,
  drop: 0.95,
  pier: (top) => [
    tier('square', 'dressed', [0, 0.045, 0.55], [0.15, 0.045], [0.15, -0.05, 0.7]),
    tier('round', 'column', [0.15, 0.03, 0.6], [0.18, 0.035], [0.21, 0, 0.8], [top - 0.2, -0.012, 0.9]),
    tier('round', 'dressed', [top - 0.2, 0.008, 0.7], [top - 0.17, 0], [top - 0.1, 0.015], [top - 0.05, 0.05, 0.7]),
    tier('square', 'dressed', [top - 0.05, -0.02, 0.5], [top - 0.05, 0.055], [top, 0.055], [top + 0.01, -0.03, 0.7]),
  ],
  ribs: { great: squared(0.11, 0.1), slim: squared(0.065, 0.055) },
  niche: outline(0.34, [0.34, 0.72], [0.314, 0.85], [0.24, 0.96], [0.13, 1.034], [0, 1.06]),
  skylightDepth: 2,
};

const TEMPLE: Style = {
  spring: 1.75,
  vaults: { hall: corbelled(1, 3, 0.25), corridor: corbelled(0.5, 3, 0.17) },
  greatPier: 0.17,
  drop: 0.1,
  pier: (top) => [
    tier('square', 'dressed', [0, 0.035, 0.55], [0.11, 0.035], [0.11, -0.06, 0.7]),
    tier('round', 'column', [0.11, 0.012, 0.7], [top * 0.45, 0], [top - 0.18, -0.022, 0.85]),
    tier('round', 'dressed', [top - 0.18, -0.025, 0.6], [top - 0.12, 0.03, 0.9], [top - 0.09, 0.04, 0.7]),
    tier('square', 'dressed', [top - 0.09, -0.05, 0.5], [top - 0.09, 0.05], [top, 0.05], [top, -0.03, 0.7]),
  ],
  ribs: { great: squared(0.13, 0.12), slim: squared(0.07, 0.04), joist: squared(0.075, 0.09) },
  niche: outline(0.33, [0.33, 0.9], [0.25, 0.98], [0, 0.98]),
  skylightDepth: 1,
  isBroken: true,
  creeper: 'ruin-tendrils',
};

const FOUNDRY: Style = {
  spring: 1.55,
  vaults: { hall: haunched(1.5, 1.15, 1.05), corridor: haunched(0.5, 0.26, 0.46) },
  greatPier: 0.14,
  drop: 0.12,
  pier: (top) => [
    tier('square', 'dressed', [0, 0.075, 0.6], [0.46, 0.015], [0.46, -0.02, 0.7]),
    tier('square', 'column', [0.46, 0, 0.7], [top - 0.22, 0, 0.9]),
    tier('square', 'dressed', [top - 0.22, -0.01, 0.6], [top - 0.06, 0.06], [top, 0.06], [top, -0.03, 0.7]),
  ],
  ribs: { great: girder(0.1, 0.19), slim: squared(0.07, 0.06), joist: girder(0.04, 0.08) },
  niche: outline(0.37, [0.37, 0.7], [0.18, 0.96], [0, 0.96]),
  skylightDepth: 4,
};

export const STYLES: Record<ThemeName, Style> = { crypt: GOTHIC, cistern: ROMAN, ruin: TEMPLE, forge: FOUNDRY };
