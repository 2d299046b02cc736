import type { Intent } from '../../input/bindings';
import { Keys, STEP_KEYS, TURN_KEYS } from '../keys';
import type { LevelInPlay } from '../shell';

type Hint = readonly [string, readonly Intent[]];

const BASICS: Hint[] = [
  ['Step', STEP_KEYS],
  ['Turn', TURN_KEYS],
  ['Look', ['look']],
  ['Glance behind', ['glance']],
];
/** Whoever has come so far has learnt them. */
const BASICS_TURNS = 100;
const ALWAYS: Hint[] = [
  ['Wait', ['wait']],
  ['Preview a move', ['preview']],
  ['Map', ['map']],
  ['Undo', ['undo']],
  ['Hint', ['hint']],
  ['Menu', ['menu']],
];
/** Each is shown from when it is carried until it has been used. */
const GEAR = [
  ['sword', 'sword', 'Sweep the three cells ahead'],
  ['bombs', 'bomb', 'Throw a bomb, and stand clear'],
  ['crossbow', 'crossbow', 'Shoot a piercing bolt'],
  ['potions', 'drink', 'Drink a potion'],
] as const;

export function Hints({ session: { readings, place, run, undos } }: { session: LevelInPlay }) {
  const gear = GEAR.filter(([stock, verb]) => readings.pack.value[stock] > 0 && !readings.practised.value[verb]).map(
    ([, verb, name]): Hint => [name, [verb]],
  );
  const isOffered: Partial<Record<Intent, boolean>> = { hint: !run, undo: undos.value > 0 };
  const always = ALWAYS.filter(([, [intent]]) => isOffered[intent] ?? true);
  const isBeginning = (place === 0 || run?.floor === 0) && readings.turn.value < BASICS_TURNS;
  return (
    <ul class="hints" aria-label="Keys">
      {[...gear, ...(isBeginning ? BASICS : []), ...always].map(([name, intents]) => (
        <li key={name}>
          <Keys of={intents} />
          {name}
        </li>
      ))}
    </ul>
  );
}
