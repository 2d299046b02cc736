import stairs from 'game-icon:3d-stairs';
import sword from 'game-icon:broadsword';
import heartbreak from 'game-icon:broken-heart';
import skull from 'game-icon:broken-skull';
import tick from 'game-icon:check-mark';
import crossbow from 'game-icon:crossbow';
import chains from 'game-icon:crossed-chains';
import swords from 'game-icon:crossed-swords';
import hand from 'game-icon:hand';
import hazard from 'game-icon:hazard-sign';
import heart from 'game-icon:hearts';
import relic from 'game-icon:jeweled-chalice';
import key from 'game-icon:key';
import laurels from 'game-icon:laurels';
import door from 'game-icon:medieval-gate';
import lantern from 'game-icon:old-lantern';
import padlock from 'game-icon:plain-padlock';
import bolts from 'game-icon:quiver';
import potion from 'game-icon:round-potion';
import hourglass from 'game-icon:sands-of-time';
import scroll from 'game-icon:scroll-unfurled';
import gold from 'game-icon:two-coins';
import bombs from 'game-icon:unlit-bomb';
import teleporter from 'game-icon:vortex';
import crate from 'game-icon:wooden-crate';
import { CREATURE_ICONS } from './creature-icons';

export const ICON_BOX = 512;

/** A creature's or an item's icon bears its name. */
export const ICONS = {
  ...CREATURE_ICONS,
  stairs,
  skull,
  swords,
  hand,
  hourglass,
  hazard,
  heart,
  heartbreak,
  tick,
  lantern,
  laurels,
  scroll,
  door,
  padlock,
  chains,
  teleporter,
  crate,
  sword,
  crossbow,
  bombs,
  bolts,
  potion,
  key,
  gold,
  relic,
};
export type IconName = keyof typeof ICONS;

export const Outline = ({ path, class: extra = '' }: { path: string; class?: string }) => (
  <svg class={`icon ${extra}`} viewBox={`0 0 ${ICON_BOX} ${ICON_BOX}`} aria-hidden="true">
    <path d={path} />
  </svg>
);

export const Icon = ({ name, class: extra }: { name: IconName; class?: string }) => (
  <Outline path={ICONS[name]} class={extra} />
);
