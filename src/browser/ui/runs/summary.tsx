import './runs.css';
import { useState } from 'preact/hooks';
import type { Result } from '../../../core/formats/saves/result';
import { boastOf, type RunMode, TERMS } from '../../../core/play/run';
import { copyText } from '../clipboard';
import { Icon } from '../icons';
import { Choice, Menu } from '../menus/menu';
import { useShell } from '../shell';
import { resultInWords } from './words';

export interface RunSummary {
  readonly mode: RunMode;
  readonly result: Result;
  /** The best result before this one. */
  readonly record?: Result;
  readonly isRecord: boolean;
}

export function Summary({ mode, result, record, isRecord }: RunSummary) {
  const shell = useShell();
  const [message, setMessage] = useState('');
  const { title, depths } = TERMS[mode];
  const isWon = result.floors === depths.length;
  const link = new URL(`?${new URLSearchParams({ [mode]: result.seed })}`, location.href);
  const boast = `${boastOf(mode, result)}\n${link}`;
  return (
    <div class="veil">
      <Menu class="page framed run-summary" onBack={() => shell.showTitle()}>
        <Icon name={isWon ? 'laurels' : 'skull'} />
        <h1>{isWon ? `You have come through ${title}` : `${title} ends here`}</h1>
        <p class="lead">{resultInWords(mode, result)}</p>
        <p class="best">{isRecord || !record ? 'Your best yet' : `Your best: ${resultInWords(mode, record)}`}</p>
        <textarea readOnly aria-label="Result" rows={4} value={boast} />
        <p role="alert">{message}</p>
        <div class="row">
          <Choice onChoose={() => void copyText(boast).then(setMessage)}>Copy the result</Choice>
          <Choice onChoose={() => shell.showTitle()}>Title screen</Choice>
        </div>
      </Menu>
    </div>
  );
}
