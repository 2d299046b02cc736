import { useState } from 'preact/hooks';
import { type LevelInPlay, useShell } from '../shell';
import { Controls } from './controls';
import { Choice, Menu } from './menu';
import { OptionList } from './options';

export function Pause({ session }: { session: LevelInPlay }) {
  const shell = useShell();
  const [controls, setControls] = useState<'unopened' | 'open' | 'closed'>('unopened');
  const { name, intro } = session.readings.game.level.setting;
  // Not `showModal`: that would put the notice about storage out of reach, and take Esc for itself.
  return (
    <dialog open class="veil" aria-label="Paused">
      {controls === 'open' ? (
        <Controls onBack={() => setControls('closed')} />
      ) : (
        <Menu class="page framed pause" onBack={() => shell.resume()}>
          <h1>{name}</h1>
          {intro && <p class="lead">{intro}</p>}
          <div class="columns">
            <div class="choices">
              <Choice onChoose={() => shell.resume()}>Resume</Choice>
              <Choice onChoose={() => shell.act('restart')}>Restart</Choice>
              <Choice isFirst={controls === 'closed'} onChoose={() => setControls('open')}>
                Controls
              </Choice>
              <Choice onChoose={() => shell.showTitle()}>Title screen</Choice>
            </div>
            <OptionList />
          </div>
        </Menu>
      )}
    </dialog>
  );
}
