import { useState } from 'preact/hooks';
import { ALL_INTENTS, INTENTS, type Intent } from '../../input/bindings';
import { controlsOf } from '../../input/rebinding';
import { padWayTo, useInput } from '../keys';
import { Legend } from '../map/legend';
import { Page } from './menu';
import { Picker } from './picker';

const TABS = ['Keys', 'On the map'];
const lineOf = (intent: Intent): string => INTENTS[intent].family ?? INTENTS[intent].name;
const LINES = [...new Set(ALL_INTENTS.map(lineOf))];

/** A family shows the first control of each member, and a lone intent all of its own. */
function Line({ name }: { name: string }) {
  const input = useInput();
  const intents = ALL_INTENTS.filter((intent) => lineOf(intent) === name);
  const labels = (isPad: boolean): string[] =>
    intents
      .flatMap((intent) => controlsOf(input.keys, intent, isPad).slice(0, intents.length > 1 ? 1 : undefined))
      .map((control) => input.labelOf(control));
  return (
    <tr>
      <th scope="row">{name}</th>
      <td>
        <span class="keys">
          {labels(false).map((label) => (
            <kbd key={label}>{label}</kbd>
          ))}
        </span>
      </td>
      <td>{intents.includes('forward') ? 'Left stick' : labels(true).join(', ') || padWayTo(intents[0])}</td>
    </tr>
  );
}

const Table = ({ lines }: { lines: readonly string[] }) => (
  <table>
    <thead>
      <tr>
        <th scope="col">Action</th>
        <th scope="col">Keys</th>
        <th scope="col">Gamepad</th>
      </tr>
    </thead>
    <tbody>
      {lines.map((name) => (
        <Line key={name} name={name} />
      ))}
    </tbody>
  </table>
);

export function Controls({ onBack }: { onBack: () => void }) {
  const [tab, setTab] = useState(TABS[0]);
  const half = Math.ceil(LINES.length / 2);
  return (
    <Page heading="Controls" class="controls" onBack={onBack}>
      <Picker label="Page" choices={TABS} value={tab} describe={String} onPick={setTab} />
      {tab === TABS[0] ? (
        <div>
          <p class="lead">Everything moves when you do. Looking and turning are free.</p>
          <div class="columns">
            <Table lines={LINES.slice(0, half)} />
            <Table lines={LINES.slice(half)} />
          </div>
        </div>
      ) : (
        <Legend />
      )}
    </Page>
  );
}
