import type { Species } from '../../content/creatures';
import { COMPASS, COMPASS_LETTERS, directionOf, type Heading, WINDS } from '../../sim/direction';
import { MAX_SIZE } from '../../sim/kind';
import { GAITS } from '../../sim/movers/beeliner';
import type { Field } from '../field';
import { quote } from '../input-error';
import { type Key, type KeyTable, needed, optional, usually } from '../key-table';
import { MAX_MEASURE, MAX_TUNING } from '../limits';
import { deferred, FLAG, integer, listOf, mapped, POINT, type Shape, word } from '../shape';

export const USUAL_FACING = directionOf('south');
export const USUAL_TAIL = 4;
const MAX_STATIONS = 64;
const STEPS = /^\s*[nesw][nesw\s]*$/;
const TUNING: Record<string, string> = {
  range: 'The distance from the player within which it gives orders. Unlimited if left out.',
  every: 'Turns from one birth to the next.',
  cells: 'The most shoots.',
  tentacles: 'How many tentacles it has.',
  leash: 'How far from the body its tentacles go.',
  brood: 'The most young alive at once.',
};

/** What the keys of any creature may give. Those of its tuning are numbers. */
export interface CreatureValues {
  readonly facing?: Heading;
  readonly asleep?: boolean;
  readonly tail?: Heading[];
  readonly health?: number;
  readonly size?: number;
  readonly force?: number;
  readonly height?: number;
  readonly moves?: (typeof GAITS)[number];
  readonly stations?: Field[];
  readonly [tuning: string]: unknown;
}

export const hasTail = ({ parts }: Species): boolean => parts?.count === 'tail';

const heading = (words: readonly string[]): Shape<Heading> =>
  mapped(word(words, 'direction'), (written) => words.indexOf(written) as Heading);

const TAIL: Shape<Heading[]> = {
  schema: { type: 'string', pattern: STEPS.source },
  read(field) {
    const letters = field.text().replace(/\s/g, '').toLowerCase();
    if (!STEPS.test(letters)) {
      field.fail(`"tail" must be the steps from the head to the tip, such as "w w s", not ${quote(field.text())}`);
    }
    if (letters.length > MAX_TUNING) field.fail(`the tail is longer than the limit of ${MAX_TUNING} cells`);
    return Array.from(letters, (letter) => COMPASS_LETTERS.indexOf(letter) as Heading);
  },
};

const STATIONS = listOf(deferred(POINT), 1, MAX_STATIONS, `"stations" must list 1 to ${MAX_STATIONS} cells`);

export function creatureKeys(species: Species): KeyTable {
  const { gaits, force, health = 1, size = 1, tuning = {} } = species;
  const keys: Record<string, Key<unknown>> = {
    facing: usually(COMPASS[USUAL_FACING], heading(gaits ? WINDS : COMPASS), 'The way that it faces.'),
    asleep: usually(species.stares ?? false, FLAG, 'Whether it starts asleep.'),
  };
  const blows = integer(1, MAX_MEASURE);
  if (hasTail(species)) keys.tail = optional(TAIL, 'The steps from its head to its tip, such as "w w s".');
  else if (Number.isFinite(health)) {
    keys.health =
      force === undefined
        ? usually(health, blows, 'The wounds that kill it.')
        : optional(blows, `The wounds that kill it. If left out, ${health} for each cell of its size.`);
  }
  if (force !== undefined) {
    keys.size = usually(size, integer(1, MAX_SIZE), 'The cells along each side of its body.');
    keys.force = usually(force, integer(0, MAX_MEASURE), 'The strength of wall that it can smash.');
    keys.height = optional(integer(1, MAX_MEASURE), 'Only 1 fits under a low roof. If left out, its size.');
  }
  if (gaits) keys.moves = usually(gaits.usual, word(GAITS, 'way of moving'), 'How it gets round what is in its way.');
  if (species.commutes) keys.stations = needed(STATIONS, 'The floor cells that it walks between, in order.');
  for (const [name, usual] of Object.entries(tuning)) {
    const count = integer(1, MAX_TUNING);
    keys[name] = Number.isFinite(usual) ? usually(usual, count, TUNING[name]) : optional(count, TUNING[name]);
  }
  return keys;
}
