import type { Recipes } from '../recipe';
import { IRON, STEEL, STONE, WOOD } from '../synth/materials';
import { creak, knock, ratchet, thud } from '../synth/sources';
import { chain, grinding, grit, pebbles, RISE, STEADY, SWELL } from './parts';

const pawl = knock(IRON, 640, 0.06);
const latch = knock(STEEL, 980, 0.08);

export const MECHANISMS: Recipes = {
  push: {
    loudness: -22,
    room: 'chamber',
    takes: 2,
    layers: [
      [0, -3, knock(WOOD, 130, 0.14, 0.45)],
      [0.01, -2, creak({ material: WOOD, pitch: 150, seconds: 0.28, slips: [45, 85, 40], shape: STEADY })],
      [0.01, -4, grinding(0.3, [700, 1200, 650])],
      [0.03, -15, grit(0.45)],
      [0.27, -7, knock(WOOD, 115, 0.14, 0.5)],
    ],
  },
  lever: {
    loudness: -21,
    room: 'chamber',
    layers: [
      [0, -7, latch],
      [0.01, -11, creak({ material: IRON, pitch: 430, seconds: 0.16, slips: [160, 340], shape: SWELL })],
      [0.03, -8, ratchet(pawl, 0.12, 32)],
      [0.17, 0, knock(IRON, 190, 0.3)],
      [0.17, -4, thud(85, 0.22)],
      [0.21, -18, chain(8, 0.25)],
    ],
  },
  button: {
    loudness: -23,
    room: 'chamber',
    layers: [
      [0, -5, grinding(0.09, [1900, 900])],
      [0.08, 0, knock(STONE, 380, 0.07)],
      [0.08, -6, thud(100, 0.12)],
      [0.12, -6, ratchet(knock(STEEL, 1500, 0.03), 0.22, [30, 55])],
      [0.35, -7, latch],
    ],
  },
  'tick-button': {
    loudness: -27,
    room: 'chamber',
    takes: 2,
    layers: [
      [0, 0, knock(WOOD, 880, 0.06)],
      [0, -7, knock(STEEL, 2100, 0.07)],
      [0.13, -1, knock(WOOD, 590, 0.08)],
      [0.13, -9, pawl],
    ],
  },
  unlock: {
    loudness: -21,
    room: 'chamber',
    layers: [
      [0, -8, creak({ material: STEEL, pitch: 1700, seconds: 0.1, slips: [90, 200], shape: SWELL })],
      [0.1, -6, ratchet(knock(STEEL, 1300, 0.04), 0.1, 30)],
      [0.22, 0, knock(IRON, 240, 0.25, 0.9)],
      [0.22, -5, thud(95, 0.15)],
      [0.26, -7, chain(16, 0.35)],
    ],
  },
  'plate-down': {
    loudness: -23,
    room: 'chamber',
    layers: [
      [0, -6, grinding(0.13, [1300, 550])],
      [0.1, 0, knock(STONE, 165, 0.14, 0.65)],
      [0.1, -3, thud(70, 0.22)],
      [0.125, -7, knock(IRON, 560, 0.1)],
    ],
  },
  'plate-up': {
    loudness: -26,
    room: 'chamber',
    layers: [
      [0, -6, knock(IRON, 760, 0.08)],
      [0.01, -4, grinding(0.17, [600, 1600])],
      [0.16, 0, knock(STONE, 330, 0.08, 0.7)],
    ],
  },
  'door-open-gate': {
    loudness: -21,
    room: 'chamber',
    layers: [
      [0, -2, latch],
      [0.035, -4, knock(IRON, 300, 0.2)],
      [0.06, -2, creak({ material: IRON, pitch: 370, seconds: 0.45, slips: [70, 260, 430, 380, 520], shape: SWELL })],
      [0.06, -9, creak({ material: WOOD, pitch: 170, seconds: 0.4, slips: [25, 60], shape: SWELL })],
      [0.44, -10, knock(IRON, 150, 0.35, 0.55)],
    ],
  },
  'door-close-gate': {
    loudness: -19,
    room: 'chamber',
    layers: [
      [0, -9, creak({ material: IRON, pitch: 370, seconds: 0.22, slips: [480, 360, 140], shape: SWELL })],
      [0.2, 0, knock(IRON, 150, 0.6)],
      [0.2, -3, knock(WOOD, 110, 0.2, 0.6)],
      [0.2, -4, thud(68, 0.28)],
      [0.28, -6, latch],
    ],
  },
  'door-open-portcullis': {
    loudness: -18,
    room: 'chamber',
    layers: [
      [0, -3, knock(IRON, 125, 0.35, 0.7)],
      [0.02, -3, ratchet(pawl, 0.34, [17, 28, 24])],
      [0.02, -6, chain(40, 0.55)],
      [0.02, -7, grinding(0.38, [220, 420])],
      [0.05, -13, creak({ material: IRON, pitch: 260, seconds: 0.32, slips: [60, 150], shape: STEADY })],
      [0.36, -2, knock(IRON, 175, 0.5, 0.7)],
    ],
  },
  'door-close-portcullis': {
    loudness: -16,
    room: 'chamber',
    layers: [
      [0, -9, ratchet(pawl, 0.2, [28, 60])],
      [0, -9, chain(22, 0.24)],
      [0, -10, grinding(0.24, [900, 500], RISE)],
      [0.22, 0, knock(IRON, 98, 0.9, 0.9)],
      [0.22, -4, knock(STEEL, 260, 0.5)],
      [0.22, -1, thud(55, 0.45)],
      [0.31, -10, knock(IRON, 104, 0.5)],
      [0.26, -15, pebbles(9, 0.5)],
    ],
  },
};
