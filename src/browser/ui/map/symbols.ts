import type { KnownTerrain } from '../../../core/play/faced';
import { INK, type Pen } from './pen';

// Every symbol is drawn about the origin, facing north, in cells. Each has a shape of its own as well as a colour.

const FLAGSTONE = 0.94;

export const PLAYER_OUTLINE = 'M0-.46L.36.38L0 .2L-.36.38z';

export const TERRAIN_SYMBOLS: Record<KnownTerrain, (pen: Pen, floor: string) => void> = {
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
