import {
  ALL_INTENTS,
  ALL_MAP_INTENTS,
  BINDABLES,
  type Bindable,
  type Bindings,
  INTENTS,
  intentFor,
  isOfMap,
  mapIntentFor,
} from './bindings';
import { isOfPad } from './pad-buttons';

/** The intents that the player has rebound. It may name some that this version lacks. */
export type ChosenBindings = Readonly<Record<string, readonly string[]>>;

/** One of the places where an intent keeps a control. */
export interface Slot {
  readonly intent: Bindable;
  readonly isPad: boolean;
  readonly index: number;
}

/** These always open the menu, so that no binding can shut the player out of it. */
export const FIXED = INTENTS.menu.controls;

const OF_THE_BROWSER = /^(Control|Alt|Meta|OS|F\d|Unidentified|$)/;

/** The map is of no use without these, and a pad's buttons are the map's only while its cursor is out. */
const KEPT_BY_THE_MAP = /^(Arrow|Enter|NumpadEnter|Pad)/;

export const canBind = (control: string): boolean => !FIXED.includes(control) && !OF_THE_BROWSER.test(control);

export const controlsOf = (bindings: Bindings, intent: Bindable, isPad: boolean): string[] =>
  bindings[intent].filter((control) => isOfPad(control) === isPad);

export const controlIn = (bindings: Bindings, { intent, isPad, index }: Slot): string | undefined =>
  controlsOf(bindings, intent, isPad)[index];

/** What has a control now, among those that cannot share it with the slot's intent. */
export const rivalFor = (bindings: Bindings, { intent }: Slot, control: string): Bindable | undefined =>
  (isOfMap(intent) ? mapIntentFor : intentFor)(control, bindings);

/** The player's choices over the defaults. A default gives way where a choice has taken its control. */
export function bindingsWith(chosen: ChosenBindings): Bindings {
  const chosenFor = (intents: readonly Bindable[]): string[] => intents.flatMap((intent) => chosen[intent] ?? []);
  const inPlay = chosenFor(ALL_INTENTS);
  const onTheMap = [...chosenFor(ALL_MAP_INTENTS), ...inPlay.filter((control) => !KEPT_BY_THE_MAP.test(control))];
  const entries = [...ALL_INTENTS, ...ALL_MAP_INTENTS].map((intent) => {
    const taken = isOfMap(intent) ? onTheMap : inPlay;
    const controls = chosen[intent] ?? BINDABLES[intent].controls.filter((control) => !taken.includes(control));
    return [intent, [...(intent === 'menu' ? FIXED : []), ...controls.filter(canBind)]];
  });
  return Object.fromEntries(entries);
}

/**
 * The lists that change when a control is put in a slot. An intent that had the control gets the slot's old one in
 * exchange. Giving a slot the control that it has empties it.
 */
export function rebind(bindings: Bindings, slot: Slot, control: string): ChosenBindings {
  const old = controlIn(bindings, slot);
  const own = bindings[slot.intent];
  if (old === control) return { [slot.intent]: own.filter((each) => each !== control) };
  const exchanged = (controls: readonly string[]): string[] =>
    controls.flatMap((each) => (each === control ? (old ?? []) : each === old ? control : each));
  const rival = rivalFor(bindings, slot, control);
  return {
    ...(rival && { [rival]: exchanged(bindings[rival]) }),
    [slot.intent]: old ? exchanged(own) : [...exchanged(own), control],
  };
}
