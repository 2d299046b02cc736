import type { ComponentChildren } from 'preact';
import type { Action } from '../../../../core/control/actions';
import type { Pack } from '../../../../core/sim/pack';
import { controlsOf } from '../../../input/rebinding';
import { Keys, STEP_KEYS, useIsPad } from '../../keys';
import { useShell } from '../../shell';
import type { Automap } from './automap';
import { type MapHost, ZOOM_STEP } from './map-keys';

/** A click leaves the focus where it was, so that Enter still travels. */
export const Tool = ({ onUse, children }: { onUse: () => void; children: ComponentChildren }) => (
  <button type="button" class="tool" onMouseDown={(event) => event.preventDefault()} onClick={onUse}>
    {children}
  </button>
);

const COMMANDS: [action: Action, label: string, needs?: keyof Pack][] = [
  ['turnLeft', 'Turn left'],
  ['turnRight', 'Turn right'],
  ['use', 'Use'],
  ['sword', 'Sword', 'sword'],
  ['bomb', 'Bomb', 'bombs'],
  ['crossbow', 'Shoot', 'crossbow'],
  ['drink', 'Drink', 'potions'],
  ['wait', 'Wait'],
  ['undo', 'Undo'],
];

/** The game's own commands. Those that have a direction go the way that the arrowhead points. */
export function Commands({ pack }: { pack: Pack }) {
  const shell = useShell();
  const isPad = useIsPad();
  // A click on the map travels, so a mouse button is no way to give a command here.
  const keyFor = (action: Action): string =>
    controlsOf(shell.input.keys, action, isPad)
      .filter((control) => !control.startsWith('Mouse'))
      .map((control) => shell.input.labelOf(control))[0] ?? 'Menu';
  return (
    <div class="tools">
      <span>{isPad ? <kbd>D-pad</kbd> : <Keys of={STEP_KEYS} />} Step</span>
      {COMMANDS.filter(([, , needs]) => !needs || pack[needs] > 0).map(([action, label]) => (
        <Tool key={action} onUse={() => shell.act(action)}>
          <kbd>{keyFor(action)}</kbd> {label}
        </Tool>
      ))}
    </div>
  );
}

export function MapTools({ map, host }: { map: Automap; host: MapHost }) {
  const isPad = useIsPad();
  const tools: [label: string, key: string, gamepad: string, use: () => void][] = [
    ['Travel', 'Enter', 'South', () => map.setOut()],
    ['Note', 'N', 'North', () => host.writeNote()],
    ['Nearer', '+', 'R↑', () => map.zoomBy(ZOOM_STEP)],
    ['Further', '−', 'R↓', () => map.zoomBy(1 / ZOOM_STEP)],
    ['Find me', 'Home', 'East', () => map.findPlayer()],
    ['Legend', 'G', 'West', () => map.toggleLegend()],
    ['Close', 'Esc', 'Select', () => host.close()],
  ];
  return (
    <div class="tools">
      <span>
        <kbd>{isPad ? 'Left stick' : 'Arrows'}</kbd> {isPad ? 'Cursor, then' : 'Cursor'}
      </span>
      {tools.map(([label, key, gamepad, use]) => (
        <Tool key={label} onUse={use}>
          <kbd>{isPad ? gamepad : key}</kbd> {label}
        </Tool>
      ))}
    </div>
  );
}
