import { degreesOf } from '../../../core/sim/direction';
import type { Mark, MarkKind } from '../../../core/view/marks';
import { circle } from '../circle';
import { INK, type Pen } from './pen';

type Shown = Pick<Mark, 'kind' | 'width' | 'direction' | 'reach' | 'countdown'>;

export const BURST =
  'M0-.34L.08-.15L.28-.22L.18-.03L.35.1L.13.13L.13.34L-.02.18L-.2.31L-.16.09L-.36 0L-.15-.08L-.2-.28z';
const CHEVRON = 'M0-.22L.28.06L.17.17L0 0L-.17.17L-.28.06z';
const HEART = 'M0 .33L-.3 0A.17.17 0 0 1 0-.19A.17.17 0 0 1 .3 0z';
const CORNERS = 'M-.45-.2v-.25h.25M.2-.45h.25v.25M.45.2v.25h-.25M-.2.45h-.25v-.25';
const DANGER_GROUND = '#8f1710';
const CELL = 0.94;

function frame(pen: Pen, colour: string, { width, direction }: Shown): void {
  const half = width / 2 - 0.08;
  pen.at(0, 0, () => pen.stroke(colour, 0.05, `M${-half}-.42H${half}V.42H${-half}z`), direction * 90);
}

function outlined(pen: Pen, colour: string, width: number, outline: string): void {
  pen.stroke(INK.shadow, width + 0.08, outline);
  pen.stroke(colour, width, outline);
}

/** Each has a shape of its own as well as a colour. */
const SYMBOLS: Record<MarkKind, (pen: Pen, mark: Shown) => void> = {
  // Its frame keeps to the grid; only the chevrons turn for a diagonal.
  step(pen, mark) {
    const chevrons = (): void => {
      for (let cell = 0; cell < mark.width; cell++)
        pen.at(cell - (mark.width - 1) / 2, 0, () => pen.token(INK.intent, CHEVRON));
    };
    frame(pen, INK.intent, mark);
    pen.at(0, 0, chevrons, degreesOf(mark.direction));
  },
  bonk(pen, mark) {
    frame(pen, INK.bonk, mark);
    pen.token(INK.bonk, BURST);
  },
  smash: (pen) => outlined(pen, INK.bonk, 0.08, 'M.1-.46L-.14-.16L.14.08L-.1.46M-.14-.16L-.44-.1M.14.08L.44.2'),
  gaze: (pen) => outlined(pen, INK.wisp, 0.06, `M-.36 0Q0-.36.36 0Q0 .36-.36 0z${circle(0.05)}`),
  strike(pen) {
    pen.box(INK.blood, CELL);
    pen.stroke(INK.bone, 0.09, CORNERS);
  },
  blast(pen) {
    pen.box('#ff8a2a70', CELL);
    pen.stroke(INK.fire, 0.06, 'M-.44-.44h.88v.88h-.88zM-.2-.2l.4.4M.2-.2l-.4.4');
  },
  danger(pen) {
    pen.box(DANGER_GROUND, CELL);
    pen.token(INK.bone, HEART);
    pen.stroke(DANGER_GROUND, 0.07, 'M0-.2L-.07-.04L.07.06L0 .33');
  },
  mystery(pen) {
    pen.box(DANGER_GROUND, CELL);
    pen.write(INK.bone, 0.85, '?');
  },
  pending: (pen) => outlined(pen, INK.bone, 0.1, 'M-.3 0h.12M-.06 0h.12M.18 0h.12'),
  wire(pen, { reach = { x: 0, y: 0 } }) {
    pen.line(INK.shadow, 0.13, reach);
    pen.line(INK.brass, 0.06, reach);
    pen.at(reach.x, reach.y, () => outlined(pen, INK.brass, 0.08, circle(0.42)));
  },
  ghost: (pen, { width }) => outlined(pen, INK.wisp, 0.09, circle(width / 2 - 0.14)),
  self: (pen) => outlined(pen, INK.bone, 0.08, 'M0-.4L.4 0L0 .4L-.4 0z'),
  way: (pen, { direction }) =>
    pen.at(0, 0, () => pen.token(INK.exit, 'M0-.2L.2.06H.07V.42H-.07V.06H-.2z'), degreesOf(direction)),
  deed: (pen) => outlined(pen, INK.exit, 0.07, circle(0.3)),
  culprit(pen) {
    pen.box(DANGER_GROUND, CELL);
    outlined(pen, INK.bone, 0.07, `${circle(0.5)}M0-.66v.3M0 .66v-.3M-.66 0h.3M.66 0h-.3`);
  },
};

/** These colour a whole cell, so they go under what lies on it. */
export const isGroundMark = ({ kind }: Shown): boolean => kind === 'strike' || kind === 'blast';

export const markSymbol = (pen: Pen, mark: Shown): void => SYMBOLS[mark.kind](pen, mark);
