import type { TerrainName } from '../../../core/content/terrain';
import type { Mark } from '../../../core/view/marks';
import { ICONS, type IconName } from '../icons';
import { INK, type Pen } from './pen';

// Every symbol is drawn about the origin, facing north, in cells. Each has a shape of its own as well as a colour.

const FLAGSTONE = 0.94;

export const PLAYER_OUTLINE = 'M0-.46L.36.38L0 .2L-.36.38z';

export const TERRAIN_SYMBOLS: Record<TerrainName, (pen: Pen, floor: string) => void> = {
  bedrock() {},
  floor: (pen, floor) => pen.box(floor, FLAGSTONE),
  exit(pen) {
    pen.box(INK.exit, FLAGSTONE);
    pen.box('#123324', 0.8);
    pen.fill(INK.exit, 'M-.3-.3h.2v.2h.2v.2h.2v.2h-.6z');
  },
  cross(pen, floor) {
    pen.box(floor, FLAGSTONE);
    pen.stroke(INK.rim, 0.07, 'M-.22 0h.44M0-.22v.44');
  },
  'low roof'(pen) {
    pen.box('#39424b', FLAGSTONE);
    pen.stroke('#8fa0ad', 0.06, 'M-.45-.05L-.05-.45M-.45.45L.45-.45M.05.45L.45.05');
  },
  brick(pen) {
    pen.box('#9c7768', 0.96);
    pen.stroke('#2a1510', 0.07, 'M-.5-.17h1M-.5.17h1M0-.5v.33M-.25-.17v.34M.25-.17v.34M0 .17v.33');
  },
  timber(pen) {
    pen.box('#8a6a35', 0.96);
    pen.stroke('#241708', 0.07, 'M-.25-.5v1M0-.5v1M.25-.5v1');
  },
  water(pen) {
    pen.box('#17405c', 1.01);
    pen.stroke('#6fb4d8', 0.06, 'M-.34-.13q.12-.16.23 0t.22 0t.23 0M-.34.19q.12-.16.23 0t.22 0t.23 0');
  },
  rough(pen, floor) {
    pen.box(floor, FLAGSTONE);
    pen.fill('#2c241d', 'M-.34-.12l.12-.2l.17.17zM.08-.08l.14-.2l.15.24zM-.2.33l.13-.24l.2.22z');
  },
  spikes(pen, floor) {
    pen.box(floor, FLAGSTONE);
    pen.token(INK.iron, 'M-.36.3l.12-.42l.12.42l.12-.64l.12.64l.12-.42l.12.42z');
  },
  secret() {},
  stairs(pen) {
    pen.box(INK.exit, FLAGSTONE);
    pen.fill('#123324', 'M-.36-.34h.72v.14h-.72zM-.26-.08h.52v.14h-.52zM-.14.18h.28v.14h-.28z');
  },
  trapdoor: (pen, floor) => pen.box(floor, FLAGSTONE),
  pit(pen) {
    pen.box('#000', 1);
    pen.fill('#2f3848', 'M-.47-.47h.94l-.23.3h-.48z');
    pen.fill('#181e29', 'M-.47-.47l.23.3v.48l-.23.16zM.47-.47l-.23.3v.48l.23.16z');
  },
};

function door(pen: Pen, colour: string, openness: number, leaf: string): void {
  if (openness < 0.5) {
    pen.token(colour, 'M-.5-.11h1v.22h-1z');
    pen.stroke(INK.shadow, 0.07, leaf);
    return;
  }
  pen.stroke(colour, 0.06, 'M-.24 0h.1M-.05 0h.1M.14 0h.1');
  pen.token(colour, 'M-.52-.11h.17v.22h-.17zM.35-.11h.17v.22h-.17z');
}

/** By model name, in the order that they are drawn. `phase` runs from shut or up, 0, to open or down, 1. */
export const PROP_SYMBOLS: Record<string, (pen: Pen, phase: number) => void> = {
  arrow: (pen) => pen.fill(INK.rim, 'M0-.38L.32 0H.11V.36H-.11V0H-.32z'),
  plate(pen, phase) {
    pen.stroke(INK.iron, 0.07, 'M-.42-.42h.84v.84h-.84z');
    if (phase > 0.5) pen.box('#5d7683', 0.77);
    pen.token(INK.iron, 'M0-.2L.2 0L0 .2L-.2 0z');
  },
  crate(pen) {
    pen.token(INK.wood, 'M-.32-.32h.64v.64h-.64z');
    pen.stroke('#3a220c', 0.06, 'M-.25-.25h.5v.5h-.5zl.5.5M.25-.25l-.5.5');
  },
  gate: (pen, phase) => door(pen, INK.brass, phase, 'M0-.11v.22'),
  portcullis: (pen, phase) => door(pen, INK.iron, phase, 'M-.3-.11v.22M-.1-.11v.22M.1-.11v.22M.3-.11v.22'),
  lever(pen, phase) {
    const handle = 'M-.045 0V-.24A.13.13 0 1 1 .045-.24V0z';
    pen.at(0, 0.22, () => pen.token(INK.brass, handle), 70 * phase - 35, 1.35);
    pen.token(INK.iron, 'M-.27.36A.27.27 0 0 1 .27.36z');
  },
};

/** A shield that fills the body's cells and comes to a point where it faces. The icon stays upright. */
export function creatureSymbol(pen: Pen, kind: string, size: number, yaw: number): void {
  const half = size / 2 - 0.08;
  const shoulder = 0.3 - half;
  const outline = `M0 ${-half - 0.14}L${half} ${shoulder}V${half}H${-half}V${shoulder}z`;
  const nose = `M${-half} ${shoulder}L0 ${-half - 0.14}L${half} ${shoulder}`;
  pen.at(
    0,
    0,
    () => {
      pen.token(INK.blood, outline);
      pen.stroke(INK.bone, 0.1, nose);
    },
    yaw,
  );
  if (kind in ICONS) pen.icon(INK.shadow, kind as IconName, size * 0.62);
}

const BURST = 'M0-.34L.08-.15L.28-.22L.18-.03L.35.1L.13.13L.13.34L-.02.18L-.2.31L-.16.09L-.36 0L-.15-.08L-.2-.28z';

/** The creature comes from the south. */
export function markSymbol(pen: Pen, { kind, width }: Pick<Mark, 'kind' | 'width'>): void {
  if (kind === 'strike') {
    pen.box(INK.blood, FLAGSTONE);
    pen.stroke(INK.bone, 0.09, 'M-.45-.2v-.25h.25M.2-.45h.25v.25M.45.2v.25h-.25M-.2.45h-.25v-.25');
    return;
  }
  const half = width / 2 - 0.08;
  pen.stroke(kind === 'bonk' ? INK.bonk : INK.intent, 0.05, `M${-half}-.42H${half}V.42H${-half}z`);
  if (kind === 'bonk') {
    pen.token(INK.bonk, BURST);
    return;
  }
  for (let cell = 0; cell < width; cell++)
    pen.at(cell - (width - 1) / 2, 0, () => pen.token(INK.intent, 'M0-.22L.28.06L.17.17L0 0L-.17.17L-.28.06z'));
}
