import type { Ground } from '../../../core/editing/catalogue';
import { circle } from '../../ui/circle';
import { ICON_BOX } from '../../ui/icons';
import { addedSymbol } from '../../ui/map/added-terrain';
import { INK, type Pen } from '../../ui/map/pen';
import { PLAYER_OUTLINE, TERRAIN_SYMBOLS } from '../../ui/map/symbols';
import { DRESSING_ICONS } from './dressing-icons';

// What an author sees and a player's map does not show.

export const PRINT = '500 20px "EB Garamond"';
const ROCK = '#17120f';
const FAULT = '#ff6a52';
const DISC = circle(0.5);

function rockSymbol(pen: Pen): void {
  pen.box(ROCK, 1.2);
  pen.fill('#a6926f', 'M-.5.14h.42v.32h-.42zM-.02.14H.5v.32h-.52z');
}

function secretSymbol(pen: Pen): void {
  pen.box('#2a2118', 0.96);
  pen.stroke(INK.rim, 0.06, 'M-.42-.2v-.22h.22M.2-.42h.22v.22M.42.2v.22h-.22M-.2.42h-.22v-.22');
  pen.at(0, 0.04, () => pen.write(INK.brass, 0.7, '?'));
}

export function groundSymbol(pen: Pen, { like: { name }, dye }: Ground): void {
  if (name === 'secret') secretSymbol(pen);
  else if (dye) addedSymbol(pen, dye);
  else if (name === 'bedrock') rockSymbol(pen);
  else TERRAIN_SYMBOLS[name](pen, INK.floor);
}

export const startSymbol = (pen: Pen): void => pen.token('#fffaf0', PLAYER_OUTLINE);

export function dressingSymbol(pen: Pen, kind: string): void {
  const icon = DRESSING_ICONS[kind];
  const colour = kind === 'torch' ? INK.fire : INK.paper;
  pen.fill('#17110be0', DISC);
  if (icon) pen.at(-0.39, -0.39, () => pen.fill(colour, icon), 0, 0.78 / ICON_BOX);
  else pen.write(colour, 0.7, '?');
}

/** It looks north. Its marker is at the back of its cell, clear of what is there. */
export function cameraSymbol(pen: Pen): void {
  pen.fill('#7fe3f224', 'M0 .3L-1.5-1.2A2.1 2.1 0 0 1 1.5-1.2z');
  pen.stroke('#7fe3f280', 0.03, 'M-1.5-1.2L0 .3L1.5-1.2');
  pen.token(INK.intent, 'M-.2.38Q0 .16.2.38Q0 .6-.2.38z');
  pen.at(0, 0.38, () => pen.fill(INK.shadow, DISC), 0, 0.14);
}

export function problemSymbol(pen: Pen): void {
  pen.box('#ff3b2433', 1);
  pen.stroke(FAULT, 0.07, 'M-.47-.47h.94v.94h-.94z');
  pen.at(0.42, -0.42, () => {
    pen.at(0, 0, () => pen.token(FAULT, DISC), 0, 0.48);
    pen.fill(INK.shadow, 'M-.045-.16h.09l-.015.2h-.06zM-.04.08h.08v.08h-.08z');
  });
}
