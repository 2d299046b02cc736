import type { RenderableProps } from 'preact';
import { Icon } from '../icons';
import { Compass } from './compass';
import type { OfReadings } from './readings';

/** More than this are shown as a number. */
const MOST_HEARTS = 6;

function Hearts({ readings }: OfReadings) {
  const full = readings.game.level.hearts;
  const left = readings.hearts.value;
  return (
    <div class="hearts" role="img" aria-label={`${left} of ${full} ${full === 1 ? 'heart' : 'hearts'}`}>
      {Array.from({ length: full > MOST_HEARTS ? 1 : full }, (_, heart) => (
        <Icon key={heart} name="heart" class={heart < left ? '' : 'spent'} />
      ))}
      {full > MOST_HEARTS && `${left} / ${full}`}
    </div>
  );
}

export const Vitals = ({ readings, children }: RenderableProps<OfReadings>) => (
  <div class="vitals">
    <Compass readings={readings} />
    <Hearts readings={readings} />
    {children}
  </div>
);
