import { useEffect, useMemo, useState } from 'preact/hooks';
import { degreesOf } from '../../../core/sim/direction';
import type { Cue, CueKind } from '../../../core/view/cue';
import { chartOf } from '../map/chart';
import { BURST } from '../map/mark-symbols';
import { paintChart } from '../map/paint';
import { INK, type Pen } from '../map/pen';
import { Sketch } from '../map/sketch';
import { PLAYER_OUTLINE } from '../map/symbols';
import { windowOn } from '../map/window';
import type { Diagram } from './entries';
import { Reel } from './reel';

type Flash = (pen: Pen, cue: Cue) => void;

const burst =
  (colour: string): Flash =>
  (pen) =>
    pen.at(0, 0, () => pen.token(colour, BURST), 0, 1.4);
const ray =
  (colour: string, width: number): Flash =>
  (pen, { x, y, to = { x, y } }) =>
    pen.line(colour, width, { x: to.x - x, y: to.y - y });
const pointed =
  (colour: string, outline: string): Flash =>
  (pen, { direction = 0 }) =>
    pen.at(0, 0, () => pen.token(colour, outline), degreesOf(direction));

/** The deeds that leave nothing on the map. */
const FLASHES: Partial<Record<CueKind, Flash>> = {
  swing: pointed(INK.bone, 'M-1.1-.7Q0-1.8 1.1-.7Q0-1.3-1.1-.7z'),
  strike: pointed(INK.bonk, 'M-.2-.4L0-1L.2-.4z'),
  shoot: ray(INK.bone, 0.08),
  beam: ray(INK.wisp, 0.2),
  fire: ray(INK.fire, 0.4),
  glance: burst(INK.iron),
  hurt: burst(INK.bonk),
  death: burst(INK.bonk),
  harm: burst(INK.bonk),
  smash: burst(INK.wood),
};

export function DiagramPlayer({ diagram }: { diagram: Diagram }) {
  const reel = useMemo(() => new Reel(diagram), [diagram]);
  const [, setDrawnAt] = useState(0);
  useEffect(() => {
    const tick = (now: number): void => {
      reel.advance(now);
      setDrawnAt(now);
      frame = requestAnimationFrame(tick);
    };
    let frame = requestAnimationFrame(tick);
    return () => cancelAnimationFrame(frame);
  }, [reel]);

  const { view, level } = reel.game;
  const window = windowOn(level.grid, view.eye, true, false);
  const paint = (pen: Pen): void => {
    paintChart(pen, chartOf(view, window));
    pen.at(view.eye.x, view.eye.y, () => pen.token(INK.bone, PLAYER_OUTLINE), reel.facing * 90);
    for (const { cue, faded } of reel.flashes)
      pen.faded(faded ** 2, () => pen.at(cue.x, cue.y, () => FLASHES[cue.kind]?.(pen, cue)));
  };
  return (
    <figure class="diagram" style={{ '--across': window.width, '--down': window.height }}>
      <div class="board">
        <Sketch window={window} paint={paint} />
      </div>
      <figcaption>{reel.caption}</figcaption>
    </figure>
  );
}
