import type { Intent } from '../../input/bindings';
import { Keys, STEP_KEYS, TURN_KEYS } from '../keys';
import { Legend } from '../map/legend';
import { Page } from './menu';

const ROWS: [action: string, keys: readonly Intent[], gamepad: string][] = [
  ['Step', STEP_KEYS, 'Left stick, d-pad'],
  ['Turn', TURN_KEYS, 'Bumpers'],
  ['Look (hold)', ['look'], 'Right stick'],
  ['Glance behind (hold)', ['glance'], 'Press right stick'],
  ['Use', ['use'], 'South button'],
  ['Swing the sword', ['sword'], 'Right trigger'],
  ['Throw a bomb', ['bomb'], 'Left trigger'],
  ['Shoot the crossbow', ['crossbow'], 'North button'],
  ['Drink a potion', ['drink'], 'Select'],
  ['Wait', ['wait'], 'West button'],
  ['Preview a command (hold)', ['preview'], 'Press left stick'],
  ['Hint', ['hint'], 'In the menu'],
  ['Undo', ['undo'], 'East button'],
  ['Redo', ['redo'], 'Left stick held in, east'],
  ['Copy the play as a test', ['record'], 'In the replay'],
  ['Restart', ['restart'], 'In the menu'],
  ['Menu', ['menu'], 'Start'],
];

export const Controls = ({ onBack }: { onBack: () => void }) => (
  <Page heading="Controls" class="controls" onBack={onBack}>
    <p class="lead">Everything moves when you do. Looking and turning are free.</p>
    <div class="columns">
      <table>
        <thead>
          <tr>
            <th scope="col">Action</th>
            <th scope="col">Keys</th>
            <th scope="col">Gamepad</th>
          </tr>
        </thead>
        <tbody>
          {ROWS.map(([action, keys, gamepad]) => (
            <tr key={action}>
              <th scope="row">{action}</th>
              <td>
                <Keys of={keys} />
              </td>
              <td>{gamepad}</td>
            </tr>
          ))}
        </tbody>
      </table>
      <section>
        <h2>On the map</h2>
        <Legend />
      </section>
    </div>
  </Page>
);
