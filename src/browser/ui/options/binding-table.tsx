import { useLayoutEffect, useState } from 'preact/hooks';
import { ALL_INTENTS, ALL_MAP_INTENTS, BINDABLES, type Bindable, isOfMap } from '../../input/bindings';
import { isOfPad } from '../../input/pad-buttons';
import { canBind, controlIn, controlsOf, FIXED, rebind, rivalFor, type Slot } from '../../input/rebinding';
import { useInput } from '../keys';
import { useShell } from '../shell';

const COLUMNS = [
  { heading: 'Key', isPad: false, index: 0 },
  { heading: 'Other key', isPad: false, index: 1 },
  { heading: 'Gamepad', isPad: true, index: 0 },
];

const isSame = (a: Slot, b?: Slot): boolean => a.intent === b?.intent && a.isPad === b.isPad && a.index === b.index;

/** Every intent with its controls. Choosing one waits for the key or button that is to take its place. */
export function BindingTable({ onHelp }: { onHelp: (help: string) => void }) {
  const { profile } = useShell();
  const input = useInput();
  const [waiting, setWaiting] = useState<Slot>();

  /** Returns what to tell the player. */
  function bind(slot: Slot, control: string): string {
    const label = input.labelOf(control);
    if (FIXED.includes(control) || isOfPad(control) !== slot.isPad) return 'Nothing was changed.';
    if (!canBind(control)) return 'That key is left to the browser. Nothing was changed.';
    if (isOfMap(slot.intent) && control.startsWith('Mouse'))
      return 'The map’s pointer needs that. Nothing was changed.';
    const { name } = BINDABLES[slot.intent];
    const [old, rival] = [controlIn(input.keys, slot), rivalFor(input.keys, slot, control)];
    profile.choose({ bindings: { ...profile.options.value.bindings, ...rebind(input.keys, slot, control) } });
    if (old === control) return `${name} no longer has ${label}.`;
    if (!rival || rival === slot.intent) return `${name} now has ${label}.`;
    const left = controlsOf(input.keys, rival, slot.isPad).map((each) => input.labelOf(each));
    return `${label} was taken from ${BINDABLES[rival].name}, which now has ${left.join(' and ') || 'nothing'}.`;
  }

  useLayoutEffect(
    () =>
      waiting &&
      input.catchControls((control) => {
        setWaiting(undefined);
        onHelp(bind(waiting, control));
      }),
    [waiting],
  );

  function ask(slot: Slot): void {
    const old = controlIn(input.keys, slot);
    const key = isOfMap(slot.intent) ? 'a key' : 'a key or a mouse button';
    const [device, cancel] = slot.isPad ? ['a gamepad button', 'Start'] : [key, 'Esc'];
    setWaiting(slot);
    onHelp(`Press ${device}. ${old ? `${input.labelOf(old)} again clears it; ` : ''}${cancel} cancels.`);
  }

  function cell(slot: Slot, heading: string) {
    const control = controlIn(input.keys, slot);
    const label = control ? input.labelOf(control) : 'none';
    if (control && FIXED.includes(control)) return <span class="fixed">{label}</span>;
    const isWaiting = isSame(slot, waiting);
    return (
      <button
        type="button"
        aria-label={`${BINDABLES[slot.intent].name}, ${heading.toLowerCase()}: ${label}`}
        aria-pressed={isWaiting}
        onClick={() => ask(slot)}
      >
        {isWaiting ? <em>press…</em> : control ? <kbd>{label}</kbd> : '–'}
      </button>
    );
  }

  const row = (intent: Bindable) => (
    <tr key={intent}>
      <th scope="row">
        {BINDABLES[intent].name}
        {controlsOf(input.keys, intent, false).length === 0 && <em> no key</em>}
      </th>
      {COLUMNS.map(({ heading, ...place }) => (
        <td key={heading}>{cell({ intent, ...place }, heading)}</td>
      ))}
    </tr>
  );

  return (
    <div class="bindings">
      <table>
        <thead>
          <tr>
            <th scope="col">Action</th>
            {COLUMNS.map(({ heading }) => (
              <th key={heading} scope="col">
                {heading}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>{ALL_INTENTS.map(row)}</tbody>
        <tbody>
          <tr>
            <th class="group" scope="rowgroup" colSpan={COLUMNS.length + 1}>
              On the full map
            </th>
          </tr>
          {ALL_MAP_INTENTS.map(row)}
        </tbody>
      </table>
    </div>
  );
}
