import type { Pack } from '../../../core/sim/pack';
import type { Intent } from '../../input/bindings';
import { Icon, type IconName } from '../icons';
import { Keys } from '../keys';
import { contents } from '../words';
import { CostBadge } from './costs';
import type { OfReadings } from './readings';

interface Slot {
  readonly icon: IconName;
  readonly label: string;
  readonly count?: number;
  readonly intent?: Intent;
  /** It is carried, but cannot be used now. */
  readonly isSpent?: boolean;
}

function slotsOf(pack: Pack, isRecovering: boolean): Slot[] {
  const { sword, crossbow, bolts } = pack;
  const heap = (stock: keyof Pack, icon: IconName, intent?: Intent): Slot | false =>
    pack[stock] > 0 && { icon, intent, count: pack[stock], label: contents({ [stock]: pack[stock] }) };
  const slots: (Slot | false)[] = [
    sword > 0 && {
      icon: 'sword',
      intent: 'sword',
      label: isRecovering ? 'a sword, recovering' : 'a sword',
      isSpent: isRecovering,
    },
    heap('bombs', 'bombs', 'bomb'),
    crossbow > 0
      ? { icon: 'crossbow', intent: 'crossbow', label: contents({ crossbow, bolts }), count: bolts, isSpent: !bolts }
      : heap('bolts', 'bolts'),
    heap('potions', 'potion', 'drink'),
    heap('keys', 'key'),
    heap('gold', 'gold'),
    heap('relics', 'relic'),
  ];
  return slots.filter((slot) => slot !== false);
}

export function Inventory({ readings }: OfReadings) {
  const slots = slotsOf(readings.pack.value, readings.isRecovering.value);
  if (slots.length === 0) return null;
  return (
    <ul class="inventory" aria-label="Inventory">
      {slots.map(({ icon, label, count, intent, isSpent }) => (
        <li key={icon}>
          <span class={`slot ${icon} ${isSpent ? 'spent' : ''}`} role="img" aria-label={label}>
            <Icon name={icon} />
            {count !== undefined && <b>{count}</b>}
          </span>
          <CostBadge outlook={readings.outlook} of={intent} />
          {intent && <Keys of={[intent]} />}
        </li>
      ))}
    </ul>
  );
}
