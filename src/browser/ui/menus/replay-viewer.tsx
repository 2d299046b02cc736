import '../map/full/full-map.css';
import '../styles/replay.css';
import { Vitals } from '../hud/vitals';
import { CornerMap } from '../map/corner-map';
import { ZOOM_STEP } from '../map/full/lens';
import { MapCanvas } from '../map/full/map-canvas';
import type { Guest } from '../share/seams';
import { type ReplayOnShow, useShell } from '../shell';
import { shownName, turns } from '../words';
import { Choice, Menu } from './menu';

/** A leap is this share of the replay. */
const LEAP = 0.1;

const ENDINGS = { won: 'Won in', lost: 'Lost after', playing: 'Left off after' };

export function ReplayViewer({ replay, guest, onBack }: { replay: ReplayOnShow; guest?: Guest; onBack: () => void }) {
  const shell = useShell();
  const { readings, lens, length, isPlaying, isFromAbove } = replay;
  const position = replay.position.value;
  const step = (turns: number): void => replay.seek(replay.position.value + turns);
  const leap = Math.ceil(length * LEAP);
  const changeView = (): void => {
    isFromAbove.value = !isFromAbove.value;
  };
  const byKey: Partial<Record<string, () => void>> = {
    wait: () => replay.togglePlay(),
    left: () => step(-1),
    undo: () => step(-1),
    right: () => step(1),
    redo: () => step(1),
    turnLeft: () => step(-leap),
    turnRight: () => step(leap),
    restart: () => replay.seek(0),
    map: changeView,
    menu: onBack,
  };
  return (
    <>
      <div class={`hud replayed ${isFromAbove.value ? 'from-above' : ''}`}>
        {isFromAbove.value && (
          <MapCanvas view={readings.game.view} lens={lens} overlay={() => ({ yaw: Math.round(readings.yaw.value) })} />
        )}
        <CornerMap readings={readings} />
        <Vitals readings={readings} />
      </div>
      <Menu class="replay" onBack={onBack} onIntent={(intent) => byKey[intent]?.()}>
        {guest && (
          <p class="billing">
            <strong>
              <bdi>{shownName(readings.game.level.setting.name)}</bdi>
            </strong>
            <em>
              {ENDINGS[guest.status]} {turns(length)}
              {!guest.isFaithful && '. The level or the rules have changed: it ended otherwise for its player'}
            </em>
          </p>
        )}
        <label class="option">
          <h1>Replay</h1>
          <input
            type="range"
            max={length}
            value={position}
            aria-valuetext={`Turn ${position} of ${length}`}
            style={{ '--filled': length && position / length }}
            onInput={(event) => replay.seek(event.currentTarget.valueAsNumber)}
          />
          <span class="reading" aria-hidden="true">
            Turn {position} of {length}
          </span>
        </label>
        <div class="row">
          <Choice isFirst shortcut="wait" onChoose={() => replay.togglePlay()}>
            {isPlaying.value ? 'Pause' : 'Play'}
          </Choice>
          <Choice shortcut="left" onChoose={() => step(-1)}>
            Step back
          </Choice>
          <Choice shortcut="right" onChoose={() => step(1)}>
            Step on
          </Choice>
          <Choice onChoose={changeView}>{isFromAbove.value ? 'From the eye' : 'From above'}</Choice>
          {guest ? (
            <Choice onChoose={guest.onTry}>Try it yourself</Choice>
          ) : (
            <Choice onChoose={() => shell.showTestEntry()}>As a test</Choice>
          )}
          <Choice shortcut="menu" onChoose={onBack}>
            Back
          </Choice>
        </div>
        {isFromAbove.value && (
          <div class="row">
            <Choice onChoose={() => lens.zoomBy(ZOOM_STEP, readings.eye.value)}>Nearer</Choice>
            <Choice onChoose={() => lens.zoomBy(1 / ZOOM_STEP, readings.eye.value)}>Further</Choice>
            <Choice onChoose={() => lens.showWhole()}>Whole level</Choice>
          </div>
        )}
      </Menu>
    </>
  );
}
