import type { Position } from '../../../core/view/sight';
import type { OfReadings, Readings } from '../hud/readings';
import { paintChart } from './paint';
import { Sketch } from './sketch';
import { PLAYER_OUTLINE } from './symbols';
import { TollStrip } from './toll-strip';
import type { MapWindow } from './window';

/** A mark beyond the window waits this far inside its edge. */
const MARGIN = 0.5;

function placed({ left, top, width, height }: MapWindow, { x, y }: Position, margin = 0) {
  const across = Math.min(Math.max(x - left, margin), width - margin);
  const down = Math.min(Math.max(y - top, margin), height - margin);
  return { translate: `calc(${across} * var(--cell)) calc(${down} * var(--cell))` };
}

/** The player is an element of their own, so that looking about never redraws the map. */
function Player({ readings, window }: { readings: Readings; window: MapWindow }) {
  return (
    <div class="map-player" style={{ ...placed(window, readings.eye.value), rotate: `${readings.yaw.value}deg` }}>
      <div class="view-cone" />
      <svg viewBox="-.5 -.5 1 1" aria-hidden="true">
        <path class="sight-lines" d="M-1.6-1.6L0 0L1.6-1.6" />
        <path d={PLAYER_OUTLINE} />
      </svg>
    </div>
  );
}

export function CornerMap({ readings }: OfReadings) {
  const chart = readings.chart.value;
  if (!chart) return null;
  const { window } = chart;
  return (
    <section class="corner-map framed" aria-label="Map" style={{ '--across': window.width, '--down': window.height }}>
      <div class="board">
        <Sketch window={window} paint={(pen) => paintChart(pen, chart)} />
        <Player readings={readings} window={window} />
        {readings.doorMarks.value.map((mark) => (
          <span
            key={`${mark.x} ${mark.y} ${mark.turn}`}
            class="door-ring"
            style={placed(window, mark, MARGIN)}
            role="img"
            aria-label={`A door ${mark.isOpen ? 'opened' : 'closed'} here`}
          />
        ))}
      </div>
      <TollStrip tolls={readings.outlook.tolls.value} />
      <span class="north" aria-hidden="true">
        N
      </span>
    </section>
  );
}
