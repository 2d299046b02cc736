import './runs.css';
import { useState } from 'preact/hooks';
import type { Result } from '../../../core/formats/saves/result';
import { boastOf, type RunMode, TERMS } from '../../../core/play/run';
import { copyText } from '../clipboard';
import { Icon } from '../icons';
import { Choice, Menu } from '../menus/menu';
import { Message } from '../menus/message';
import { useShell } from '../shell';
import { resultInWords } from './words';

export interface RunSummary {
  readonly mode: RunMode;
  readonly result: Result;
  /** The best result before this one. */
  readonly record?: Result;
  readonly isRecord: boolean;
}

/** A diamond for each floor, filled for those that were won. */
const Track = ({ depths, floors }: { depths: readonly number[]; floors: number }) => (
  <div class="track">
    {depths.map((depth, floor) => (
      <span key={depth} class={floor < floors ? 'cleared' : undefined} />
    ))}
  </div>
);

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
        {depths.length > 1 && <Track depths={depths} floors={result.floors} />}
        <p class="lead">{resultInWords(mode, result)}</p>
        {record && <p class="best">{isRecord ? 'Your best yet' : `Your best: ${resultInWords(mode, record)}`}</p>}
        <textarea class="to-copy" readOnly aria-label="Result" rows={4} value={boast} />
        <Message text={message} />
        <div class="row">
          <Choice onChoose={() => void copyText(boast).then(setMessage)}>Copy the result</Choice>
          <Choice onChoose={() => shell.showTitle()}>Title screen</Choice>
        </div>
      </Menu>
    </div>
  );
}
