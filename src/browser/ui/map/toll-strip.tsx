import type { Deed, Toll, Warning } from '../../../core/view/foresight/tolls';
import { Icon, type IconName } from '../icons';

const DEED_ICONS: Record<Deed, IconName> = {
  wait: 'hourglass',
  use: 'hand',
  sword: 'sword',
  bomb: 'bombs',
  crossbow: 'crossbow',
  drink: 'potion',
};

const WORDS: Record<Warning, string> = {
  danger: 'These cost a heart',
  mystery: 'These cost a heart to something unseen',
  pending: 'Not all is foreseen yet',
};

/** On a map's lower rim: what the commands cost that lead to no other cell. */
export const TollStrip = ({ tolls }: { tolls: readonly Toll[] }) => (
  <div class="toll-strip">
    {tolls.map(({ warning, deeds }) => (
      <span key={warning} class={warning} role="img" aria-label={[WORDS[warning], ...deeds].join(', ')}>
        <b>{warning === 'danger' ? <Icon name="heartbreak" /> : { mystery: '?', pending: '…' }[warning]}</b>
        {deeds.map((deed) => (
          <Icon key={deed} name={DEED_ICONS[deed]} />
        ))}
      </span>
    ))}
  </div>
);
