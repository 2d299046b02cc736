import type { Command } from '../../../core/sim/command';
import type { Direction } from '../../../core/sim/direction';
import type { Intent } from '../../input/bindings';
import { Icon } from '../icons';
import { Keys } from '../keys';
import type { LevelInPlay } from '../shell';
import { commandWords, stepToward } from './command-words';
import { type Counsel, verdictOf, wayWords } from './counsel';

/** By quarter turns clockwise. */
const TURNS: readonly [words: string, keys: Intent[]][] = [
  ['', []],
  ['turn right, then ', ['turnRight']],
  ['turn about, then ', ['turnRight', 'turnRight']],
  ['turn left, then ', ['turnLeft']],
];

function NextMove({ command, facing }: { command: Command; facing: Direction }) {
  const isAimed = 'direction' in command && command.verb !== 'step';
  const [turn, turnKeys] = TURNS[isAimed ? (command.direction - facing) & 3 : 0];
  const key = command.verb === 'step' ? stepToward(command.direction, facing) : command.verb;
  return (
    <p class="next-move">
      Next: {turn + commandWords(command, facing)}{' '}
      {[...turnKeys, key].map((intent, place) => (
        <Keys key={place} of={[intent]} />
      ))}
    </p>
  );
}

function More({ counsel }: { counsel: Counsel }) {
  const offer = (intent: Intent, words: string) => (
    <p class="more">
      <Keys of={[intent]} /> {words}
    </p>
  );
  if (counsel.status === 'undo') return offer('undo', 'Undo');
  if (counsel.status === 'hopeless') return offer('restart', 'Restart');
  if (counsel.status !== 'winnable') return null;
  if (counsel.detail === 'way') return <p class="way">{wayWords(counsel.legs)}</p>;
  return offer('hint', counsel.detail === 'verdict' ? 'Show the next move' : 'Show the whole way');
}

function Card({ counsel, session }: { counsel: Counsel; session: LevelInPlay }) {
  const [headline, note] = verdictOf(counsel);
  return (
    <section class={`advice hud-card framed ${counsel.status}`} aria-label="Hint">
      <Icon name="lantern" />
      <strong>{headline}</strong> <em>{note}</em>
      {counsel.status === 'winnable' && counsel.detail !== 'verdict' && (
        <NextMove command={counsel.legs[0].command} facing={session.readings.facing.value} />
      )}
      <More counsel={counsel} />
    </section>
  );
}

export function Advice({ session }: { session: LevelInPlay }) {
  const counsel = session.counsel.value;
  return <div aria-live="polite">{counsel && <Card counsel={counsel} session={session} />}</div>;
}
