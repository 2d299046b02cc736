import type { Intent } from '../../input/bindings';
import { Icon } from '../icons';
import { Keys, STEP_KEYS, TURN_KEYS } from '../keys';
import { CornerMap } from '../map/corner-map';
import { type LevelInPlay, type Screen, useShell } from '../shell';
import { roman } from '../words';
import { Compass } from './compass';
import { Prompt } from './prompt';
import type { Readings } from './readings';

interface OfReadings {
  readings: Readings;
}

/** More than this are shown as a number. */
const MOST_HEARTS = 6;
/** The level's name and intro start to go after so many turns. */
const INTRO_TURNS = 4;
const SIDES = ['ahead', 'right', 'behind', 'left'] as const;
const WHENCE = { ahead: 'ahead', right: 'on your right', behind: 'behind you', left: 'on your left' };

const HINTS: [string, readonly Intent[]][] = [
  ['Step', STEP_KEYS],
  ['Turn', TURN_KEYS],
  ['Look', ['look']],
  ['Glance behind', ['glance']],
  ['Wait', ['wait']],
  ['Undo', ['undo']],
  ['Menu', ['menu']],
];

function Hearts({ readings }: OfReadings) {
  const full = readings.game.level.hearts;
  const left = readings.hearts.value;
  return (
    <div class="hearts" role="img" aria-label={`${left} of ${full} ${full === 1 ? 'heart' : 'hearts'}`}>
      {Array.from({ length: full > MOST_HEARTS ? 1 : full }, (_, heart) => (
        <Icon key={heart} name="heart" class={heart < left ? '' : 'spent'} />
      ))}
      {full > MOST_HEARTS && `${left} / ${full}`}
    </div>
  );
}

function Intro({ session: { readings, place } }: { session: LevelInPlay }) {
  const { name, intro } = readings.game.level.setting;
  return (
    <header class={`intro ${readings.turn.value < INTRO_TURNS ? '' : 'past'}`}>
      <h1>
        {place !== undefined && <span class="numeral">{roman(place + 1)}</span>}
        {name}
      </h1>
      {intro && <p>{intro}</p>}
    </header>
  );
}

function Warnings({ readings }: OfReadings) {
  const threats = readings.threats.value;
  return (
    <div aria-live="polite">
      {SIDES.map((side, quarters) => {
        const threat = threats.find((each) => each.side === quarters);
        return (
          threat && (
            <p key={side} class={`warning ${side}`}>
              <Icon name="swords" />
              <strong>
                {threat.name} {WHENCE[side]}
              </strong>{' '}
              <em>strikes if you wait</em>
            </p>
          )
        );
      })}
    </div>
  );
}

/** A new element for each blow starts the flash afresh. */
const Flash = ({ readings }: OfReadings) =>
  readings.blows.value > 0 ? <div key={readings.blows.value} class="flash" /> : null;

const Hints = ({ hints }: { hints: typeof HINTS }) => (
  <ul class="hints" aria-label="Keys">
    {hints.map(([name, intents]) => (
      <li key={name}>
        <Keys of={intents} />
        {name}
      </li>
    ))}
  </ul>
);

export function Hud({ session, screen }: { session: LevelInPlay; screen: Screen['name'] }) {
  const { isClickNeeded } = useShell();
  const { readings, place } = session;
  return (
    <div class={`hud ${screen}`}>
      <Flash readings={readings} />
      <div class="vitals">
        <Compass readings={readings} />
        <Hearts readings={readings} />
        <p class="turn">Turn {readings.turn}</p>
      </div>
      <CornerMap readings={readings} />
      {screen === 'playing' && (
        <>
          <Intro session={session} />
          <Warnings readings={readings} />
          <Prompt readings={readings} />
          <Hints hints={place === 0 ? HINTS : HINTS.slice(-3)} />
          {isClickNeeded.value && <p class="click-needed ribbon">Click to look around</p>}
        </>
      )}
    </div>
  );
}
