import { ALL_INTENTS, type Bindings, INTENTS, type Intent, intentFor } from './bindings';
import { isOfPad } from './pad-buttons';

/** The intents that the player has rebound. It may name some that this version lacks. */
export type ChosenBindings = Readonly<Record<string, readonly string[]>>;

/** One of the places where an intent keeps a control. */
export interface Slot {
  readonly intent: Intent;
  readonly isPad: boolean;
  readonly index: number;
}

/** These always open the menu, so that no binding can shut the player out of it. */
export const FIXED = INTENTS.menu.controls;

const OF_THE_BROWSER = /^(Control|Alt|Meta|OS|F\d|Unidentified|$)/;

export const canBind = (control: string): boolean => !FIXED.includes(control) && !OF_THE_BROWSER.test(control);

export const controlsOf = (bindings: Bindings, intent: Intent, isPad: boolean): string[] =>
  bindings[intent].filter((control) => isOfPad(control) === isPad);

export const controlIn = (bindings: Bindings, { intent, isPad, index }: Slot): string | undefined =>
  controlsOf(bindings, intent, isPad)[index];

/** The player's choices over the defaults. A default gives way where a choice has taken its control. */
export function bindingsWith(chosen: ChosenBindings): Bindings {
  const taken = new Set(ALL_INTENTS.flatMap((intent) => chosen[intent] ?? []));
  const entries = ALL_INTENTS.map((intent) => {
    const controls = chosen[intent] ?? INTENTS[intent].controls.filter((control) => !taken.has(control));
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
  const rival = intentFor(control, bindings);
  return {
    ...(rival && { [rival]: exchanged(bindings[rival]) }),
    [slot.intent]: old ? exchanged(own) : [...exchanged(own), control],
  };
}
