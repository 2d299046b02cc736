import type { ComponentChildren } from 'preact';
import { Icon } from '../icons';
import { type LevelInPlay, useShell } from '../shell';
import { score } from '../words';
import { Choice, Menu } from './menu';

interface OutcomeProps {
  class: string;
  onBack: () => void;
  children: ComponentChildren;
}

/** The game's keys keep their meaning here, so a wait or a step typed too late never picks a choice. */
function Outcome({ class: look, onBack, children }: OutcomeProps) {
  const shell = useShell();
  return (
    <Menu
      class={`outcome ${look}`}
      onBack={onBack}
      onIntent={(intent) => (intent === 'menu' ? shell.pause() : shell.act(intent))}
    >
      {children}
    </Menu>
  );
}

export function Won({ session: { readings, par, place } }: { session: LevelInPlay }) {
  const shell = useShell();
  const taken = readings.game.state.turn;
  return (
    <Outcome class="won" onBack={() => shell.pause()}>
      <Icon name={par !== undefined && taken <= par ? 'laurels' : 'stairs'} />
      <h1>You are through</h1>
      <p class="lead">{score(taken, par)}</p>
      <div class="row">
        {place !== undefined &&
          (place + 1 < shell.campaign.length ? (
            <Choice onChoose={() => shell.start(place + 1)}>Next level</Choice>
          ) : (
            <Choice onChoose={() => shell.showEnding()}>Leave the dungeon</Choice>
          ))}
        <Choice shortcut="restart" onChoose={() => shell.act('restart')}>
          Play again
        </Choice>
        <Choice onChoose={() => shell.showTitle()}>Title screen</Choice>
      </div>
    </Outcome>
  );
}

export function Lost({ session: { readings } }: { session: LevelInPlay }) {
  const shell = useShell();
  return (
    <Outcome class="lost" onBack={() => shell.act('undo')}>
      <Icon name="skull" />
      <h1>Struck down</h1>
      <p class="lead">On turn {readings.game.state.turn}. Any step can be taken back.</p>
      <div class="row">
        <Choice shortcut="undo" onChoose={() => shell.act('undo')}>
          Undo
        </Choice>
        <Choice shortcut="restart" onChoose={() => shell.act('restart')}>
          Restart
        </Choice>
        <Choice onChoose={() => shell.showTitle()}>Title screen</Choice>
      </div>
    </Outcome>
  );
}
