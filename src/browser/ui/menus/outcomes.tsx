import type { ComponentChildren } from 'preact';
import { counted } from '../../../core/content/counted';
import { fatalBlow } from '../../../core/play/fatal-blow';
import { WINDS } from '../../../core/sim/direction';
import type { Item } from '../../../core/sim/level';
import type { Stock } from '../../../core/sim/pack';
import type { State } from '../../../core/sim/state';
import { fateOf } from '../hud/fate';
import { Icon } from '../icons';
import { type LevelInPlay, useShell } from '../shell';
import { capitalised, score } from '../words';
import { EditCopy, Leave } from './leave';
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

const TREASURES = [
  ['gold', 'gold'],
  ['relics', 'relic'],
] as const;

/** What was found, of each treasure that the level holds. */
function Haul({ state: { level, taken } }: { state: State }) {
  const sum = (stock: Stock, items: readonly Item[]): number =>
    items.reduce((all, { gives }) => all + (gives[stock] ?? 0), 0);
  const found = level.items.filter((_, item) => taken.get(item));
  return (
    <span class="haul">
      {TREASURES.filter(([stock]) => sum(stock, level.items) > 0).map(([stock, icon]) => (
        <span key={stock}>
          <Icon name={icon} class="gilded" />
          {capitalised(stock)}: {sum(stock, found)} of {sum(stock, level.items)}
        </span>
      ))}
    </span>
  );
}

export function Won({ session: { readings, par, place, among } }: { session: LevelInPlay }) {
  const shell = useShell();
  const taken = readings.game.state.turn;
  const progress = shell.profile.progress.value;
  const customBest = among && progress.customBest?.[among.campaign.levels[among.index].key];
  const best = place === undefined ? customBest : progress.best[shell.campaign[place].name];
  return (
    <Outcome class="won" onBack={() => shell.pause()}>
      <Icon name={par !== undefined && taken <= par ? 'laurels' : 'stairs'} />
      <h1>You are through</h1>
      <p class="lead">
        {score(taken, par)}
        {best !== undefined && best < taken && ` · your best ${best}`}
        <Haul state={readings.game.state} />
      </p>
      <div class="row">
        {place !== undefined &&
          (place + 1 < shell.campaign.length ? (
            <Choice onChoose={() => shell.start(place + 1)}>Next level</Choice>
          ) : (
            <Choice onChoose={() => shell.showEnding()}>Leave the dungeon</Choice>
          ))}
        {among &&
          (among.index + 1 < among.campaign.levels.length ? (
            <Choice onChoose={() => shell.startAmong({ ...among, index: among.index + 1 })}>Next level</Choice>
          ) : (
            <Choice onChoose={() => shell.showContents(among.campaign)}>All levels</Choice>
          ))}
        <Choice shortcut="restart" onChoose={() => shell.act('restart')}>
          Play again
        </Choice>
        <Choice onChoose={() => shell.showReplay()}>Replay</Choice>
        <Choice onChoose={() => shell.showShare()}>Share</Choice>
        <EditCopy />
        <Leave />
      </div>
    </Outcome>
  );
}

export function Lost({ session: { readings, run, undos } }: { session: LevelInPlay }) {
  const shell = useShell();
  const { level, state, history } = readings.game;
  const blow = fatalBlow(history);
  const whence =
    blow && blow.from !== state.player && `, from the ${WINDS[state.grid.toward(state.player, blow.from)]}`;
  return (
    <Outcome class="lost" onBack={() => shell.act('undo')}>
      <Icon name="skull" />
      <h1>{blow ? fateOf(level, blow) : 'You have fallen'}</h1>
      <p class="lead">
        On turn {state.turn}
        {whence}. {run ? `You have ${counted(undos.value, 'undo')} left.` : 'Any step can be taken back.'}
      </p>
      <div class="row">
        {undos.value > 0 && (
          <>
            <Choice shortcut="undo" onChoose={() => shell.act('undo')}>
              Undo
            </Choice>
            <Choice shortcut="restart" onChoose={() => shell.act('restart')}>
              Restart
            </Choice>
          </>
        )}
        {run && <Choice onChoose={() => shell.endRun()}>End the run</Choice>}
        <Choice onChoose={() => shell.showReplay()}>Replay</Choice>
        <Choice onChoose={() => shell.showShare()}>Share</Choice>
        <Leave />
      </div>
    </Outcome>
  );
}
