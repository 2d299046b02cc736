import { INK, type Pen } from './pen';
import { Sketch } from './sketch';

const ONE_CELL = { left: -0.6, top: -0.6, width: 1.2, height: 1.2 };

/** One symbol, on a patch of floor. */
export const Swatch = ({ paint }: { paint: (pen: Pen) => void }) => (
  <Sketch
    window={ONE_CELL}
    paint={(pen) => {
      pen.box(INK.floor, 1.2);
      paint(pen);
    }}
  />
);
