import { useInput } from '../keys';
import { CornerMap } from '../map/corner-map';
import { type LevelInPlay, type Screen, useShell } from '../shell';
import { roman, shown, shownName } from '../words';
import { Advice } from './advice';
import { Captions } from './captions';
import { CostPad, PreviewPanel } from './costs';
import { Hints } from './hints';
import { Inventory } from './inventory';
import { FirstSight, Goal, Notices } from './messages';
import { Prompt } from './prompt';
import type { OfReadings } from './readings';
import { RunStanding } from './run-standing';
import { Vitals } from './vitals';
import { Warnings } from './warnings';

/** The level's name and intro start to go after so many turns. */
const INTRO_TURNS = 4;

function Intro({ session: { readings, place } }: { session: LevelInPlay }) {
  const { name, intro } = readings.game.level.setting;
  return (
    <header class={`intro ${readings.turn.value < INTRO_TURNS ? '' : 'past'}`}>
      <h1>
        {place !== undefined && <span class="numeral">{roman(place + 1)}</span>}
        {shownName(name)}
      </h1>
      {intro && <p>{shown(intro)}</p>}
    </header>
  );
}

/** A new element for each blow starts the flash afresh. */
const Flash = ({ readings }: OfReadings) =>
  readings.blows.value > 0 ? <div key={readings.blows.value} class="flash" /> : null;

function ClickNeeded() {
  const { isClickNeeded } = useShell();
  const { isPadInUse } = useInput();
  return isClickNeeded.value && !isPadInUse ? <p class="click-needed ribbon">Click to look around</p> : null;
}

export function Hud({ session, screen }: { session: LevelInPlay; screen: Screen['name'] }) {
  const { profile } = useShell();
  const { readings } = session;
  return (
    <div class={`hud ${screen}`}>
      <Flash readings={readings} />
      <Vitals readings={readings}>
        <p class="turn">Turn {readings.turn}</p>
      </Vitals>
      <div class="belongings">
        <RunStanding session={session} />
        <Inventory readings={readings} />
        <Goal readings={readings} />
        {screen === 'playing' && <Advice session={session} />}
        {screen === 'playing' && <FirstSight readings={readings} />}
      </div>
      <CornerMap readings={readings} />
      {screen === 'playing' && (
        <>
          <Intro session={session} />
          <Prompt readings={readings} />
          <Notices readings={readings} />
          {profile.options.value.captions && <Captions readings={readings} />}
          <Hints session={session} />
          <Warnings readings={readings} />
          <CostPad outlook={readings.outlook} />
          <PreviewPanel outlook={readings.outlook} />
          <ClickNeeded />
        </>
      )}
    </div>
  );
}
