import { Icon } from '../icons';
import { turns } from '../words';
import type { OfReadings } from './readings';
import type { Threat } from './threats';

/** By eighths of a turn: where its plaque hangs, and what it says. */
const SIDES = [
  ['ahead', 'ahead'],
  ['ahead to-right', 'ahead right'],
  ['right', 'on your right'],
  ['behind to-right', 'behind right'],
  ['behind', 'behind you'],
  ['behind to-left', 'behind left'],
  ['left', 'on your left'],
  ['ahead to-left', 'ahead left'],
] as const;
const UNDERFOOT = ['underfoot', 'at your feet'] as const;

function when({ steps, turns: left }: Threat): string {
  if (steps) return `if you step ${steps.join(' or ')}`;
  return left === 1 ? 'if you wait' : `in ${turns(left)}`;
}

function Warning({ threat }: { threat: Threat }) {
  const [place, whence] = threat.side === undefined ? UNDERFOOT : SIDES[threat.side];
  return (
    <p class={`warning ${place} ${threat.steps ? 'ambush' : ''}`}>
      <Icon name={threat.deed === 'explodes' ? 'bombs' : 'swords'} />
      <strong>
        {threat.name} {whence}
      </strong>{' '}
      <em>
        {threat.deed} {when(threat)}
      </em>
    </p>
  );
}

/** One plaque to a side. */
export function Warnings({ readings }: OfReadings) {
  const threats = readings.outlook.threats.value;
  return (
    <div aria-live="polite">
      {threats
        .filter((threat) => threat === threats.find(({ side }) => side === threat.side))
        .map((threat) => (
          <Warning key={threat.side ?? -1} threat={threat} />
        ))}
    </div>
  );
}
