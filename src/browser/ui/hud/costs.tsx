import { counted } from '../../../core/content/counted';
import { STEPS } from '../../../core/control/actions';
import type { Intent } from '../../input/bindings';
import { Icon } from '../icons';
import { Keys } from '../keys';
import { capitalised } from '../words';
import type { Cost, Outlook } from './outlook';

function costWords({ verdict, hearts, isFatal }: Cost): string {
  const price = isFatal ? 'costs your life' : `costs ${counted(hearts, 'heart')}`;
  return {
    pending: 'not yet foreseen',
    refused: 'cannot be done',
    safe: 'safe',
    danger: price,
    mystery: `${price}, to something unseen`,
  }[verdict];
}

function Glyph({ cost: { verdict, hearts, isFatal } }: { cost: Cost }) {
  if (verdict === 'safe') return <Icon name="tick" />;
  if (verdict !== 'danger') return <>{{ pending: '…', refused: '', mystery: '?' }[verdict]}</>;
  return (
    <>
      <Icon name={isFatal ? 'skull' : 'heartbreak'} />
      {hearts > 1 && !isFatal && <sub>{hearts}</sub>}
    </>
  );
}

const Sign = ({ cost, label }: { cost: Cost; label: string }) => (
  <span class={`cost ${cost.verdict}`} role="img" aria-label={`${label}: ${costWords(cost)}`}>
    <Glyph cost={cost} />
  </span>
);

/** Beside a weapon or a prompt: what its key would cost. */
export function CostBadge({ outlook, of }: { outlook: Outlook; of?: Intent }) {
  const cost = of && outlook.costs.value[of];
  return of && cost && cost.verdict !== 'refused' ? <Sign cost={cost} label={of} /> : null;
}

const PAD = ['forward', 'left', 'wait', 'right', 'back'] as const;

/** The four steps round the wait. Only the cell ahead is in view, so the rest are told here. */
export function CostPad({ outlook }: { outlook: Outlook }) {
  const costs = outlook.costs.value;
  if (!costs.wait) return null;
  // A secret wall has no prompt to carry the warning.
  const actions = costs.use?.hearts ? [...PAD, 'use' as const] : PAD;
  return (
    <section class="cost-pad" aria-label="What each move costs">
      {actions.map((action) => (
        <span key={action} style={{ gridArea: action }}>
          <Sign cost={costs[action] as Cost} label={action in STEPS ? `Step ${action}` : capitalised(action)} />
          <Keys of={[action]} />
        </span>
      ))}
    </section>
  );
}

export function PreviewPanel({ outlook }: { outlook: Outlook }) {
  const preview = outlook.preview.value;
  if (!preview) return null;
  const { command, forecast, culprits, outcomes } = preview;
  const cost = costWords(forecast) + (culprits.length > 0 ? `, to ${culprits.join(' and ')}` : '');
  return (
    <section class="preview" aria-label="Preview" aria-live="polite">
      <p class="ribbon">
        {forecast.verdict !== 'refused' && <Sign cost={forecast} label="Preview" />}
        <strong>If you {command}</strong> <em>{[cost, ...outcomes].join(' · ')}</em>
      </p>
    </section>
  );
}
