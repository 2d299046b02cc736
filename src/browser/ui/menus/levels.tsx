import { useMemo } from 'preact/hooks';
import { reachedCount } from '../../storage/progress';
import { Icon } from '../icons';
import { useShell } from '../shell';
import { roman, score } from '../words';
import { Page } from './menu';

export function Levels({ onBack }: { onBack: () => void }) {
  const shell = useShell();
  const { campaign } = shell;
  const levels = useMemo(() => campaign.map(({ name, load }) => ({ name, ...load() })), [campaign]);
  const progress = shell.profile.progress.value;
  const reached = reachedCount(
    progress,
    levels.map(({ name }) => name),
  );
  return (
    <Page heading="Levels" class="levels" onBack={onBack}>
      <ol>
        {levels.map(({ name, level, par }, place) => {
          const best = progress.best[name];
          const isReached = place < reached;
          return (
            <li key={name}>
              <button
                type="button"
                class="option"
                disabled={!isReached}
                data-first={name === progress.current || undefined}
                onClick={() => shell.start(place)}
              >
                <span class="numeral">{roman(place + 1)}</span>
                <span>{isReached ? level.setting.name : 'Not yet reached'}</span>
                <span class="reading">{best !== undefined && score(best, par)}</span>
                {!isReached && <Icon name="padlock" />}
                {par !== undefined && best <= par && <Icon name="laurels" class="gilded" />}
              </button>
            </li>
          );
        })}
      </ol>
    </Page>
  );
}
