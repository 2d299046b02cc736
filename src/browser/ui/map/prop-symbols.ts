import { ITEMS, type ItemName } from '../../../core/content/items';
import { circle } from '../circle';
import { INK, type Pen } from './pen';

function door(pen: Pen, colour: string, openness: number, leaf: string): void {
  if (openness < 0.5) {
    pen.token(colour, 'M-.5-.11h1v.22h-1z');
    pen.stroke(INK.shadow, 0.07, leaf);
    return;
  }
  pen.stroke(colour, 0.06, 'M-.24 0h.1M-.05 0h.1M.14 0h.1');
  pen.token(colour, 'M-.52-.11h.17v.22h-.17zM.35-.11h.17v.22h-.17z');
}

const DISC = circle(0.42);

const item = (name: ItemName) => (pen: Pen) => {
  pen.fill('#17110bd8', DISC);
  pen.icon(INK.brass, name, 0.68);
};

/** `phase` runs from shut or up, 0, to open or down, 1. */
type PropSymbol = (pen: Pen, phase: number) => void;

/** By model name, in the order that they are drawn. */
export const FLOOR_SYMBOLS: Record<string, PropSymbol> = {
  trapdoor(pen, phase) {
    pen.box(phase > 0.5 ? '#000' : '#4a331a', 0.86);
    pen.stroke(INK.wood, 0.07, 'M-.42-.42h.84v.84h-.84z');
    pen.stroke(
      INK.wood,
      0.07,
      phase > 0.5
        ? 'M-.42-.42l.16.2v.44l-.16.2M.42-.42l-.16.2v.44l.16.2'
        : 'M0-.42v.84M-.42-.2h.2M-.42.2h.2M.42-.2h-.2M.42.2h-.2',
    );
  },
  seal(pen, phase) {
    if (phase > 0.5) return;
    pen.box('#2a1030', 0.8);
    pen.icon(INK.wisp, 'chains', 0.8);
  },
  teleporter(pen) {
    pen.fill('#2a1850', DISC);
    pen.icon(INK.wisp, 'teleporter', 0.8);
  },
  arrow: (pen) => pen.fill(INK.rim, 'M0-.38L.32 0H.11V.36H-.11V0H-.32z'),
  plate(pen, phase) {
    pen.stroke(INK.iron, 0.07, 'M-.42-.42h.84v.84h-.84z');
    if (phase > 0.5) pen.box('#5d7683', 0.77);
    pen.token(INK.iron, 'M0-.2L.2 0L0 .2L-.2 0z');
  },
  ...Object.fromEntries(ITEMS.map(({ name }) => [name, item(name)])),
  crate(pen) {
    pen.token(INK.wood, 'M-.32-.32h.64v.64h-.64z');
    pen.stroke('#3a220c', 0.06, 'M-.25-.25h.5v.5h-.5zl.5.5M.25-.25l-.5.5');
  },
  bomb(pen) {
    pen.fill(INK.fire, DISC);
    pen.icon(INK.shadow, 'bombs', 0.66);
  },
};

/** Drawn over creatures, whose points reach across the edges that they face. */
export const EDGE_SYMBOLS: Record<string, PropSymbol> = {
  gate: (pen, phase) => door(pen, INK.brass, phase, 'M0-.11v.22'),
  portcullis: (pen, phase) => door(pen, INK.iron, phase, 'M-.3-.11v.22M-.1-.11v.22M.1-.11v.22M.3-.11v.22'),
  'locked-gate'(pen) {
    door(pen, INK.brass, 0, 'M0-.11v.22');
    pen.at(0, 0, () => pen.token(INK.brass, DISC), 0, 0.65);
    pen.upright(() => pen.fill(INK.shadow, 'M-.05 0a.1.1 0 1 1 .1 0l.04.18h-.18z'));
  },
  lever(pen, phase) {
    const handle = 'M-.045 0V-.24A.13.13 0 1 1 .045-.24V0z';
    pen.at(0, 0.22, () => pen.token(INK.brass, handle), 70 * phase - 35, 1.35);
    pen.token(INK.iron, 'M-.27.36A.27.27 0 0 1 .27.36z');
  },
  button(pen) {
    pen.token(INK.iron, 'M-.26-.2h.52v.46h-.52z');
    pen.at(0, 0.03, () => pen.token(INK.brass, DISC), 0, 0.34);
  },
  plaque(pen) {
    pen.token(INK.bone, 'M-.32-.14h.64v.4h-.64z');
    pen.stroke(INK.shadow, 0.05, 'M-.22 0h.44M-.22.13h.44');
  },
};

export const PROP_SYMBOLS = { ...FLOOR_SYMBOLS, ...EDGE_SYMBOLS };

/** The turns left on a fuse or a button, at the corner of its symbol. */
export const countdownSymbol = (pen: Pen, turns: number): void =>
  pen.at(0.3, 0.26, () => pen.write(INK.bone, 0.62, `${turns}`));
