import { Icon } from '../icons';
import { useShell } from '../shell';
import { Choice, Menu } from './menu';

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
