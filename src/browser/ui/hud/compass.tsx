import { COMPASS } from '../../../core/sim/direction';
import { compassBearing } from '../../../core/view/places';
import { Icon } from '../icons';
import type { OfReadings } from './readings';

const TICKS = Array.from({ length: 24 }, (_, tick) => tick * 15).filter((angle) => angle % 90 !== 0);

const Rose = () => (
  <svg viewBox="-50 -50 100 100" aria-hidden="true">
    {TICKS.map((angle) => (
      <path key={angle} class="tick" d={angle % 45 ? 'M0-46v4' : 'M0-46v9'} transform={`rotate(${angle})`} />
    ))}
    {COMPASS.map((word, quarter) => (
      <g key={word} class={word} transform={`rotate(${quarter * 90})`}>
        <path class="lit" d="M0-23L5-5L0 0z" />
        <path class="shaded" d="M0-23L-5-5L0 0z" />
      </g>
    ))}
  </svg>
);
const ROSE = <Rose />;

const onRim = (degrees: number) => ({ '--angle': `${degrees}deg` });

/** A dial with the view at the top. */
export function Compass({ readings }: OfReadings) {
  const yaw = readings.yaw.value;
  const marks = readings.doorMarks.value;
  return (
    <section class="compass" aria-label="Compass">
      <div class="rose" style={{ rotate: `${-yaw}deg` }}>
        {ROSE}
      </div>
      <div role="img" aria-label={`Looking ${COMPASS[Math.round(yaw / 90) & 3]}`}>
        {COMPASS.map((word, quarter) => (
          <span key={word} class={`point ${word}`} style={onRim(quarter * 90 - yaw)}>
            {word[0]}
          </span>
        ))}
      </div>
      {marks.map((mark) => {
        const toward = compassBearing(readings.eye.value, mark);
        return (
          <span
            key={`${mark.x} ${mark.y} ${mark.turn}`}
            class="door-mark"
            style={onRim(toward - yaw)}
            role="img"
            aria-label={`A door ${mark.isOpen ? 'opened' : 'closed'} to the ${COMPASS[Math.round(toward / 90) & 3]}`}
          >
            <Icon name="door" />
          </span>
        );
      })}
      {readings.outlook.wires.value.map(({ to, works, isOpen }) => {
        const toward = compassBearing(readings.eye.value, to);
        return (
          <span
            key={`${to.x} ${to.y}`}
            class="door-mark wired"
            style={onRim(toward - yaw)}
            role="img"
            aria-label={`It works ${isOpen ? 'an open' : 'a shut'} ${works} to the ${COMPASS[Math.round(toward / 90) & 3]}`}
          >
            <Icon name={works === 'door' ? 'door' : 'hazard'} />
          </span>
        );
      })}
    </section>
  );
}
