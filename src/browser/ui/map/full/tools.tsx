import type { ComponentChildren } from 'preact';
import type { Action } from '../../../../core/control/actions';
import type { Pack } from '../../../../core/sim/pack';
import { MAP_INTENTS, type MapIntent, mapIntentFor } from '../../../input/bindings';
import { controlsOf } from '../../../input/rebinding';
import { Keys, STEP_KEYS, useInput } from '../../keys';
import { useShell } from '../../shell';
import type { Automap } from './automap';
import { MAP_DEEDS, type MapHost } from './map-deeds';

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
  const isPad = useInput().isPadInUse;
  // A click on the map travels, so a mouse button is no way to give a command here.
  const keyFor = (action: Action): string =>
    controlsOf(shell.input.keys, action, isPad)
      .filter((control) => !control.startsWith('Mouse') && (isPad || !mapIntentFor(control, shell.input.keys)))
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

const CURSOR: MapIntent[] = ['mapUp', 'mapLeft', 'mapDown', 'mapRight'];
const TOOLS: MapIntent[] = ['mapTravel', 'mapNote', 'mapNearer', 'mapFurther', 'mapFind', 'mapLegend'];
const BY_STICK: Partial<Record<MapIntent, string>> = { mapNearer: 'R↑', mapFurther: 'R↓' };

export function MapTools({ map, host }: { map: Automap; host: MapHost }) {
  const input = useInput();
  const isPad = input.isPadInUse;
  const cap = (intent: MapIntent) => {
    const label = input.keyLabel(intent) || (isPad && BY_STICK[intent]);
    return label && <kbd key={intent}>{label}</kbd>;
  };
  return (
    <div class="tools">
      <span>
        {isPad ? <kbd>Left stick</kbd> : <span class="keys">{CURSOR.map(cap)}</span>} Cursor{isPad && ', then'}
      </span>
      {TOOLS.map((intent) => (
        <Tool key={intent} onUse={() => MAP_DEEDS[intent](map, host, 1)}>
          {cap(intent)} {MAP_INTENTS[intent].name}
        </Tool>
      ))}
      <Tool onUse={() => host.close()}>
        <Keys of={[isPad ? 'map' : 'menu']} /> Close
      </Tool>
    </div>
  );
}
