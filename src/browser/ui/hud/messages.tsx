import { counted } from '../../../core/content/counted';
import type { CreatureName } from '../../../core/content/creatures';
import { LORE } from '../../../core/content/lore';
import { namesOf } from '../../../core/content/terrain-pack';
import { Icon } from '../icons';
import { withArticle } from '../words';
import type { OfReadings } from './readings';

export function Goal({ readings }: OfReadings) {
  const { goal, plates } = readings.game.level;
  const left = readings.outstanding.value;
  if (goal === 'exit') return null;
  const [icon, text] =
    goal === 'plates'
      ? (['crate', `Crates on plates: ${plates.length - left} of ${plates.length}`] as const)
      : left > 0
        ? (['skull', `${counted(left, 'foe')} left`] as const)
        : (['stairs', 'The way out is open'] as const);
  return (
    <p class="goal">
      <Icon name={icon} class="gilded" />
      {text}
    </p>
  );
}

/** One at a time: each goes when its animation ends, and makes way for the next. */
export function FirstSight({ readings: { strangers } }: OfReadings) {
  const [kind, ...waiting] = strangers.value;
  const guise = kind?.guise;
  const pass = (): void => {
    strangers.value = strangers.value.slice(1);
  };
  return (
    <div aria-live="polite">
      {kind && (
        <section
          key={namesOf(kind).name}
          class="first-sight hud-card framed"
          aria-label="New creature"
          onAnimationEnd={pass}
        >
          <Icon name={(guise?.icon ?? kind.name) as CreatureName} />
          <strong>{namesOf(kind).title}</strong>
          <em>
            {waiting.length > 0 ? `new · ${waiting.length} more to follow` : guise ? 'new' : 'new in the bestiary'}
          </em>
          <p>
            {guise ? (guise.lore ?? `It moves like ${withArticle(guise.like)}.`) : LORE[kind.name as CreatureName][0]}
          </p>
        </section>
      )}
    </div>
  );
}

export function Notices({ readings }: OfReadings) {
  const notice = readings.notice.value;
  const pass = (): void => {
    readings.notice.value = undefined;
  };
  return (
    <div class="notices" aria-live="polite">
      {notice && (
        <p key={notice.serial} class="ribbon passing" onAnimationEnd={pass}>
          {notice.icon && <Icon name={notice.icon} class="gilded" />}
          {notice.text}
        </p>
      )}
      {readings.isHeld.value && (
        <p class="ribbon held">
          <Icon name="chains" />
          <strong>Held by a gazer</strong> <em>wait or fight: you cannot step this turn</em>
        </p>
      )}
    </div>
  );
}
