import './full-map.css';
import { useLayoutEffect } from 'preact/hooks';
import { type LevelInPlay, useShell } from '../../shell';
import { shown, shownName } from '../../words';
import { Legend } from '../legend';
import { TollStrip } from '../toll-strip';
import type { Automap } from './automap';
import { MapCanvas } from './map-canvas';
import type { MapHost } from './map-deeds';
import { deedOf } from './map-keys';
import { MapPad } from './map-pad';
import { Spot } from './spot';
import { Commands, MapTools, Tool } from './tools';

const [LEFT_BUTTON, RIGHT_BUTTON] = [0, 2];

function Notes({ map }: { map: Automap }) {
  const notes = [...map.game.view.knowledge.notes];
  return (
    <section class="notes" aria-label="Notes" data-edition={map.edition.value}>
      <h2>Notes</h2>
      {notes.length === 0 && <em>None yet. A note goes on the cell under the cursor.</em>}
      {notes.map(([cell, text]) => (
        <Tool key={cell} onUse={() => map.goTo(cell)}>
          {shown(text)}
        </Tool>
      ))}
    </section>
  );
}

/** It lies under the HUD. While it `isLive`, it takes its own keys and sticks before the game has them. */
export function FullMap({ session: { map, readings }, isLive }: { session: LevelInPlay; isLive: boolean }) {
  const shell = useShell();
  const host: MapHost = { close: () => shell.act('map'), writeNote: () => shell.writeNote() };

  useLayoutEffect(() => {
    if (!isLive) return;
    const onKey = (event: KeyboardEvent): void => {
      const deed = deedOf(event, shell.input.keys, map, host);
      if (!deed || event.defaultPrevented) return;
      event.preventDefault();
      // Enter is the cursor's again, and no longer that of a button reached by Tab.
      (event.target as HTMLElement).blur();
      deed();
    };
    const pad = new MapPad(map, host);
    addEventListener('keydown', onKey, { capture: true });
    shell.input.padFilter = (pads, now) => pad.read(pads, shell.input.keys, now);
    return () => {
      removeEventListener('keydown', onKey, { capture: true });
      shell.input.padFilter = undefined;
    };
  }, [map, isLive]);

  return (
    <section class="full-map" aria-label="Full map" inert={!isLive}>
      <div class="margin">
        <Spot map={map} />
        <Notes map={map} />
      </div>
      <div class="sheet framed">
        <MapCanvas
          view={map.game.view}
          lens={map.lens}
          overlay={() => map.overlay}
          onPoint={(at) => map.pointAt(at)}
          onPick={(at, button) => {
            map.pointAt(at);
            if (button === LEFT_BUTTON) map.setOut();
            if (button === RIGHT_BUTTON && map.cursor.value !== undefined) host.writeNote();
          }}
        />
        <TollStrip tolls={readings.outlook.tolls.value} />
        <h1>{shownName(map.game.level.setting.name)}</h1>
        {map.hasLegend.value && (
          <section class="key framed" aria-label="Legend">
            <Legend />
          </section>
        )}
      </div>
      <footer>
        <Commands pack={readings.pack.value} />
        <MapTools map={map} host={host} />
      </footer>
    </section>
  );
}
