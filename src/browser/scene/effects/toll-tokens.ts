import sword from 'game-icon:broadsword';
import danger from 'game-icon:broken-heart';
import crossbow from 'game-icon:crossbow';
import use from 'game-icon:hand';
import drink from 'game-icon:round-potion';
import wait from 'game-icon:sands-of-time';
import bomb from 'game-icon:unlit-bomb';
import { DEEDS, type Deed, WARNINGS, type Warning } from '../../../core/view/foresight/tolls';

export const TOKENS: readonly (Warning | Deed)[] = [...WARNINGS, ...DEEDS];

const SIDE = 128;
/** Outlines are drawn in a square of this side. */
const BOX = 512;
const [BONE, BLOOD, RIM, NIGHT] = ['#f6ecd6', '#a81a10', '#ff5c44', '#140c09'];

const dot = (x: number, y: number): string => `M${x - 52} ${y}a52 52 0 1 0 0-1z`;
const mystery = `M106 170a150 150 0 1 1 192 144v50h-84V234h42a66 66 0 1 0-66-64z${dot(256, 448)}`;
const pending = [90, 256, 422].map((x) => dot(x, 256)).join('');
const OUTLINES = { danger, mystery, pending, wait, use, sword, bomb, crossbow, drink };

/** Every token, side by side. A warning is a filled disc, and a deed a dark one. */
export function paintTokens(): ImageData {
  const context = new OffscreenCanvas(SIDE * TOKENS.length, SIDE).getContext('2d') as OffscreenCanvasRenderingContext2D;
  const disc = (radius: number, colour: string): void => {
    context.fillStyle = colour;
    context.beginPath();
    context.arc(0, 0, radius, 0, 2 * Math.PI);
    context.fill();
  };
  TOKENS.forEach((token, index) => {
    context.setTransform(SIDE, 0, 0, SIDE, (index + 0.5) * SIDE, SIDE / 2);
    disc(0.48, NIGHT);
    disc(0.45, token === 'pending' ? BONE : RIM);
    disc(0.41, token === 'danger' || token === 'mystery' ? BLOOD : NIGHT);
    context.transform(0.6 / BOX, 0, 0, 0.6 / BOX, -0.3, -0.3);
    context.fillStyle = BONE;
    context.fill(new Path2D(OUTLINES[token]));
  });
  return context.getImageData(0, 0, SIDE * TOKENS.length, SIDE);
}
