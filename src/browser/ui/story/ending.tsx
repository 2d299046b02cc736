import { ENDING } from '../../../core/content/story';
import { Choice } from '../menus/menu';
import { useShell } from '../shell';
import { standingsOf, totalsOf } from './standings';
import { TaleLeaf } from './tale';

function Totals() {
  const { campaign, profile } = useShell();
  const { levels, won, inPar, turns, par, found, relics } = totalsOf(standingsOf(campaign, profile.progress.value));
  if (won === 0) return null;
  const figures = [
    ['Levels', won, `of ${levels}`],
    ['Turns', turns, `par ${par}`],
    ['In par', inPar, `of ${levels}`],
    ['Relics', found, `of ${relics}`],
  ];
  return (
    <dl class="totals">
      {figures.map(([label, figure, against]) => (
        <div key={label}>
          <dt>{label}</dt>
          <dd>
            <strong>{figure}</strong> {against}
          </dd>
        </div>
      ))}
    </dl>
  );
}

export function Ending() {
  const shell = useShell();
  return (
    <TaleLeaf passage={ENDING} sky="dawn" onBack={() => shell.showTitle()}>
      <Totals />
      <div class="row">
        <Choice onChoose={() => shell.showTitle()}>Title screen</Choice>
      </div>
    </TaleLeaf>
  );
}
