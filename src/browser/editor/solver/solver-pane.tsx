import { withSolution } from '../../../core/editing/entries';
import { printCommands } from '../../../core/formats/commands';
import type { Replay } from '../../../core/solver/replay';
import { Icon } from '../../ui/icons';
import { turns } from '../../ui/words';
import { Button } from '../controls';
import { useDesk } from '../desk';
import { OverlayChoices } from './overlay-choices';
import { botWords, verdictOf } from './verdict';

const ICONS = { sound: 'laurels', fault: 'skull', unsure: 'lantern' } as const;
const MOST_SHOWN = 200;

function staleness({ status, turns: count, hurtOn }: Replay): string {
  if (hurtOn !== undefined) return `it loses a heart on turn ${hurtOn}`;
  return status === 'lost' ? `it is lost after ${turns(count)}` : `it has not won after ${turns(count)}`;
}

function StoredSolution() {
  const { editor, examiner } = useDesk();
  const better = examiner.betterWin.value;
  const [stored, isStale] = [examiner.checks.value?.solution, examiner.isSolutionStale.value];
  const store = (moves?: Parameters<typeof withSolution>[1]) =>
    editor.document.replace(withSolution(editor.document.text.value, moves));
  return (
    <section>
      <h2>Stored solution</h2>
      {!stored && <p>There is none. With one, players are told par.</p>}
      {stored && isStale && <p class="fault">It has gone stale: {staleness(stored)}.</p>}
      {stored && !isStale && (
        <p>
          It wins in {turns(stored.turns)}
          {better && ', which is not the fewest'}.
        </p>
      )}
      <div class="strip">
        {better && (
          <Button isPrimary onPress={() => store(better.moves)}>
            Store this solution
          </Button>
        )}
        {isStale && <Button onPress={() => store()}>Remove the stale one</Button>}
      </div>
    </section>
  );
}

export function SolverPane() {
  const desk = useDesk();
  const { examiner } = desk;
  const { tone, headline, detail } = verdictOf(desk);
  const { bot, positions, isDone } = examiner.report.value;
  const [win, next] = [examiner.win.value, examiner.nextEffort];
  return (
    <div class="leaf">
      <section>
        <div role="status">
          <p class={`verdict ${tone}`}>
            <Icon name={ICONS[tone]} />
            <strong>{headline}</strong>
          </p>
          <p>{detail}</p>
        </div>
        {win && (
          <p class="moves">
            {printCommands(win.moves.slice(0, MOST_SHOWN))}
            {win.moves.length > MOST_SHOWN && ' …'}
          </p>
        )}
        {win && bot && <p class="lead">{botWords(bot)}</p>}
        {!isDone && positions !== undefined && (
          <div class="strip">
            <Button onPress={() => examiner.stop()}>Stop</Button>
            <small>{positions.toLocaleString('en')} positions tried</small>
          </div>
        )}
        {next && (
          <div class="strip">
            <Button onPress={() => examiner.searchLonger()}>Search longer</Button>
            <small>for up to {next.seconds} seconds</small>
          </div>
        )}
      </section>
      {desk.editor.document.file.value && <StoredSolution />}
      <OverlayChoices />
    </div>
  );
}

/** In the toolbar, so that the author sees it change as they draw. */
export function VerdictButton() {
  const desk = useDesk();
  const { tone, headline, detail } = verdictOf(desk);
  const open = (): void => {
    desk.editor.tab.value = desk.editor.document.file.value ? 'Solver' : 'Problems';
  };
  return (
    <button type="button" class={`key verdict-key ${tone}`} title={detail} onClick={open}>
      <Icon name={ICONS[tone]} />
      {headline}
    </button>
  );
}

export const SolverBadge = () => useDesk().examiner.isSolutionStale.value && <small class="fault">stale</small>;
