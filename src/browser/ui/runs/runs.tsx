import './runs.css';
import { useState } from 'preact/hooks';
import { MAX_SEED, newRun, RUN_MODES, type RunMode, TERMS } from '../../../core/play/run';
import { slotOf } from '../../storage/slots';
import { Icon, type IconName } from '../icons';
import { Choice, Page } from '../menus/menu';
import { useShell } from '../shell';
import { resultInWords } from './words';

const BLURBS: Record<RunMode, string> = {
  descent: 'Sixteen floors that nobody has walked before. You keep your hearts, your pack and your gold.',
  daily: 'Four floors, the same for everyone today.',
  underdeep: 'One vast world, with thousands asleep in it, and one way out.',
};

const EMBLEMS: Record<RunMode, IconName> = { descent: 'stairs', daily: 'hourglass', underdeep: 'lantern' };

const today = (): string => new Date().toISOString().slice(0, 10);
const randomSeed = (): string => crypto.getRandomValues(new Uint32Array(1))[0].toString(36);

function Mode({ mode, seed }: { mode: RunMode; seed: string }) {
  const shell = useShell();
  const { title, undos } = TERMS[mode];
  const saved = slotOf(shell.saves.all.value, mode);
  const best = shell.profile.progress.value.runs[mode];
  const begin = (): void => shell.startRun(newRun(mode, mode === 'daily' ? today() : seed.trim() || randomSeed()));
  return (
    <section aria-label={title}>
      <Icon name={EMBLEMS[mode]} class="emblem" />
      <h2>{title}</h2>
      <p class="blurb">{BLURBS[mode]}</p>
      <em>{undos} undos</em>
      <p class="best">{best && `Best: ${resultInWords(mode, best)}`}</p>
      {saved && (
        <Choice isFirst onChoose={() => shell.openSave(saved.id)}>
          Continue
        </Choice>
      )}
      <Choice onChoose={begin}>{saved ? 'Begin anew' : 'Begin'}</Choice>
    </section>
  );
}

export function Runs({ onBack }: { onBack: () => void }) {
  const [seed, setSeed] = useState('');
  return (
    <Page heading="Three ways down" class="runs" onBack={onBack}>
      <p class="lead">Every floor is made afresh, and proved: it can be won without losing a heart.</p>
      <div class="modes">
        {RUN_MODES.map((mode) => (
          <Mode key={mode} mode={mode} seed={seed} />
        ))}
      </div>
      <label class="seed">
        Seed
        <input
          type="text"
          value={seed}
          maxLength={MAX_SEED}
          placeholder="any words, or none for chance"
          autocomplete="off"
          onInput={({ currentTarget }) => setSeed(currentTarget.value)}
        />
      </label>
      <p class="aside">The same seed gives the same floors. The Daily’s is the date.</p>
    </Page>
  );
}
