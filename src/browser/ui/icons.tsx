import stairs from 'game-icon:3d-stairs';
import skull from 'game-icon:broken-skull';
import swords from 'game-icon:crossed-swords';
import colossus from 'game-icon:golem-head';
import hazard from 'game-icon:hazard-sign';
import heart from 'game-icon:hearts';
import chaser from 'game-icon:horned-helm';
import laurels from 'game-icon:laurels';
import door from 'game-icon:medieval-gate';
import padlock from 'game-icon:plain-padlock';
import hulk from 'game-icon:rock-golem';

export const ICON_BOX = 512;

/** A creature's icon bears its name. */
export const ICONS = { chaser, colossus, door, hazard, heart, hulk, laurels, padlock, skull, stairs, swords };
export type IconName = keyof typeof ICONS;

export const Icon = ({ name, class: extra = '' }: { name: IconName; class?: string }) => (
  <svg class={`icon ${extra}`} viewBox={`0 0 ${ICON_BOX} ${ICON_BOX}`} aria-hidden="true">
    <path d={ICONS[name]} />
  </svg>
);
