import { ITEMS } from '../../../core/content/items';
import { scatter } from '../../../core/content/scatter';
import type { Piece } from '../../../core/view/piece';
import { distance } from '../../../core/view/places';
import type { Position } from '../../../core/view/sight';
import type { Kit } from '../kit';
import { aheadOf } from '../light/lamps';
import { GOLD, PORTAL, SHOT, SPARK, WISP } from './palette';
import { above, FIRE, type Motes } from './sprites';

type Aura = (kit: Kit, piece: Piece, seconds: number, eye: Position) => void;

const FUSE_HEIGHT = 0.36;
const FUSE_SPARKS: Motes = { count: 9, spread: 0.09, rise: 0.16, rate: 2.6, tint: SPARK };
const PORTAL_MOTES: Motes = { count: 10, spread: 0.34, rise: 0.9, rate: 0.4, tint: PORTAL };
const GLINT_SECONDS = 2.2;

/** It spits faster and brighter as it burns down. */
const fuse: Aura = ({ sprites, flare }, bomb, seconds, eye) => {
  const urgency = 1 / (bomb.countdown ?? 1);
  const spit = 0.8 + 0.2 * Math.sin(seconds * 31) + 0.3 * urgency * Math.sin(seconds * (4 + 10 * urgency));
  const tip = above(bomb, bomb.lift + FUSE_HEIGHT * bomb.heightScale);
  sprites.speck('glow', tip, 0.22, FIRE, 0.6 * spit);
  sprites.speck('star', tip, 0.08 * spit, SPARK, 1.6);
  sprites.motes(tip, FUSE_SPARKS, seconds);
  if (bomb.countdown) {
    const radius = 0.015 + 0.012 * distance(bomb, eye);
    sprites.pips(above(tip, tip.height + 0.1 + radius), radius, bomb.countdown, bomb.countdown, SPARK);
  }
  flare.offer(above(tip, tip.height + 0.1), FIRE, (0.4 + 0.6 * urgency) * spit, eye);
};

const glint: Aura = ({ sprites }, item, seconds) => {
  const time = seconds / GLINT_SECONDS + scatter(Math.floor(item.x), Math.floor(item.y));
  const shine = Math.max(0, Math.sin(Math.min(1, (time % 1) * 3.5) * Math.PI));
  const chance = (purpose: number): number => scatter(Math.floor(time), 0, purpose) - 0.5;
  const spot = {
    x: item.x + chance(0) * 0.14,
    y: item.y + chance(1) * 0.14,
    height: item.lift + 0.3 + chance(2) * 0.16,
  };
  sprites.speck('glow', above(item, item.lift + 0.26), 0.3, GOLD, 0.16);
  sprites.speck('star', spot, 0.11 * shine + 0.001, GOLD, 1.3 * shine);
};

const AURAS: Record<string, Aura> = {
  ...Object.fromEntries(ITEMS.map(({ name }) => [name, glint])),
  bomb: fuse,
  teleporter({ sprites }, pad, seconds) {
    sprites.column(pad, 1, PORTAL, 0.5);
    sprites.motes(above(pad, 0), PORTAL_MOTES, seconds);
  },
  wisp({ sprites }, wisp, seconds) {
    sprites.speck(
      'glow',
      above(wisp, wisp.lift + 0.3),
      0.28,
      WISP,
      0.5 + 0.12 * Math.sin(seconds * 5 - wisp.x - wisp.y),
    );
  },
  warden({ sprites, flare }, warden, seconds, eye) {
    if (warden.clip !== 'charged') return;
    const muzzle = above(aheadOf(warden, 0.9 * warden.scale), 0.55 * warden.heightScale);
    const throb = 1 + 0.2 * Math.sin(seconds * 16);
    sprites.speck('glow', muzzle, 0.55 * throb, SHOT, 0.9);
    sprites.speck('star', muzzle, 0.4 * throb, SHOT, 1.2);
    flare.offer(muzzle, SHOT, 2 * throb, eye);
  },
};

/** The light that a piece gives off for as long as it is there. */
export const drawAura: Aura = (kit, piece, seconds, eye) => AURAS[piece.model]?.(kit, piece, seconds, eye);
