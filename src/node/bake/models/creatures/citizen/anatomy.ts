import { dusty, glowing, worn } from '../../finish/materials';
import type { Anatomy } from '../../motion/biped';

export const AT: Anatomy = {
  pelvis: [0, 0.21, -0.03],
  waist: [0, 0.25, -0.03],
  neck: [0, 0.47, 0.07],
  eyes: [0, 0.53, 0.12],
  nape: [0, 0.46, -0.1],
  shoulder: [0.115, 0.44, 0.02],
  elbow: [0.19, 0.33, 0.01],
  wrist: [0.15, 0.35, 0.15],
  hip: [0.06, 0.21, -0.03],
  knee: [0.075, 0.125, 0.02],
  ankle: [0.075, 0.04, -0.02],
};

export const SMOCK = dusty(worn([78, 108, 140], 0.1, 0, 14, 0.5), 0.2);
export const FELT = worn([122, 96, 60], 0.1, 0, 14, 0.4);
export const SKIN = worn([208, 150, 120], 0.3, 0, 18, 0.15);
export const WHISKER = worn([212, 208, 198], 0.1, 0, 30, 0.2);
export const TALLOW = worn([226, 208, 160], 0.4, 0, 20, 0.1);
export const CANDLELIGHT = glowing([255, 190, 90]);
