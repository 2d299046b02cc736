import { Icon } from '../icons';
import { useShell } from '../shell';
import { turns } from '../words';
import { Choice, Menu } from './menu';

function Tally() {
  const { campaign, profile } = useShell();
  const { best } = profile.progress.value;
  if (!campaign.every(({ name }) => name in best)) return null;
  const total = campaign.reduce((sum, { name }) => sum + best[name], 0);
  const atPar = campaign.filter(({ name, load }) => best[name] <= (load().par ?? 0)).length;
  return (
    <p class="tally">
      {turns(total)} in all · {atPar} of {campaign.length} levels at par
    </p>
  );
}

export function Ending() {
  const shell = useShell();
  return (
    <div class="veil dawn">
      <Menu class="ending" onBack={() => shell.showTitle()}>
        <Icon name="laurels" class="gilded" />
        <h1>Daylight</h1>
        <p class="lead">
          You take a step, and listen. Nothing answers it.
          <br />
          For the first time since the gate fell, you walk alone.
        </p>
        <Tally />
        <Choice onChoose={() => shell.showTitle()}>Title screen</Choice>
      </Menu>
    </div>
  );
}

export function Failure({ message, isOfLevel }: { message: string; isOfLevel: boolean }) {
  const shell = useShell();
  return (
    <div class="veil">
      <Menu class="page framed failure">
        <Icon name="hazard" class="gilded" />
        <h1>{isOfLevel ? 'This level cannot be opened' : 'The game cannot start'}</h1>
        <p role="alert">{message}</p>
        <div class="row">
          <Choice onChoose={() => location.reload()}>Try again</Choice>
          {isOfLevel && <Choice onChoose={() => shell.showTitle()}>Title screen</Choice>}
        </div>
      </Menu>
    </div>
  );
}
