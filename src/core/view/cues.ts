import { terrainOf } from '../content/terrain';
import { DX, DY, type Heading } from '../sim/direction';
import type { EventOf, GameEvent } from '../sim/events';
import type { Cell } from '../sim/grid';
import { wholeOf } from '../sim/level';
import type { State } from '../sim/state';
import { CRATE } from '../sim/tile';
import { type Cue, cueAt } from './cue';
import { doorName } from './fixtures';
import { centreOf, middleOf } from './places';
import { BLOW_MS, ENDING_MS, FILL_MS, FOOTFALL_MS, IMPACT_MS, LANDING_MS, LOOSE_MS, SMASH_MS } from './timing';

type Makers = { [Kind in GameEvent['kind']]?: (event: EventOf<Kind>, state: State) => Cue | Cue[] };

const eyeOf = ({ grid, player }: State) => centreOf(grid, player);
const onCell = ({ grid }: State, cell: Cell) => centreOf(grid, cell);
const bodyOf = ({ grid, level }: State, creature: number, place: Cell) =>
  centreOf(grid, place, level.creatures[creature].size);

/** A part speaks with the voice of its whole. */
function who({ level }: State, creature: number, direction?: Heading): Partial<Cue> {
  const { kind, size } = level.creatures[wholeOf(level, creature)];
  return { subject: kind.name, guise: kind.guise, weight: size, direction };
}

const alongLine = (event: EventOf<'beam' | 'charge' | 'fire'>, state: State): Cue =>
  cueAt(event.kind, onCell(state, event.from), {
    ...who(state, event.creature, event.direction),
    to: onCell(state, event.to),
    delay: event.kind === 'charge' ? 0 : IMPACT_MS,
  });

const PLAYER: Makers = {
  refused({ command, reason }, state) {
    if (reason === 'over') return [];
    const isBump = reason === 'blocked' && 'direction' in command;
    return cueAt(
      isBump ? 'bump' : 'refusal',
      eyeOf(state),
      isBump ? { direction: command.direction } : { subject: reason },
    );
  },
  wait: (_, state) => cueAt('wait', eyeOf(state)),
  step({ from, direction }, state) {
    const to = state.grid.next(from, direction);
    return cueAt('footstep', onCell(state, to), { subject: terrainOf(state.tiles[to]).name, delay: FOOTFALL_MS });
  },
  push: ({ from, direction }, state) => cueAt('push', onCell(state, state.grid.next(from, direction))),
  take: ({ item }, state) => cueAt('take', eyeOf(state), { subject: state.level.items[item].name, delay: FOOTFALL_MS }),
  buy: (_, state) => cueAt('take', eyeOf(state), { subject: 'gold' }),
  leave: (_, state) => cueAt('refusal', eyeOf(state), { subject: 'empty', delay: FOOTFALL_MS }),
  drink: (_, state) => cueAt('drink', eyeOf(state)),
  swing: ({ direction }, state) => cueAt('swing', eyeOf(state), { direction }),
  shoot: ({ direction, to }, state) =>
    cueAt('shoot', eyeOf(state), { direction, to: onCell(state, to), delay: LOOSE_MS }),
  throw: ({ direction, to }, state) => [
    cueAt('throw', eyeOf(state), { direction }),
    cueAt('land', onCell(state, to), { delay: LANDING_MS }),
  ],
  harm: ({ cause, from, damage }, state) =>
    cueAt('harm', onCell(state, from), { subject: cause, weight: damage, delay: BLOW_MS[cause] }),
  unseal: (_, state) => cueAt('unseal', eyeOf(state), { delay: ENDING_MS }),
  won: (_, state) => cueAt('won', eyeOf(state), { delay: ENDING_MS }),
  lost: (_, state) => cueAt('lost', eyeOf(state), { delay: ENDING_MS }),
};

const MECHANISMS: Makers = {
  fill: ({ at }, state) => cueAt('fill', onCell(state, at), { delay: FILL_MS }),
  blast: ({ at }, state) => cueAt('blast', onCell(state, at), { delay: BLOW_MS.blast }),
  fizzle: ({ at }, state) => cueAt('fizzle', onCell(state, at), { delay: LANDING_MS }),
  spikes: ({ at }, state) => cueAt('spikes', onCell(state, at), { delay: FOOTFALL_MS }),
  secret: ({ at }, state) => cueAt('secret', onCell(state, at)),
  lever: ({ lever }, { grid, level }) => cueAt('lever', middleOf(grid, level.levers[lever])),
  button: ({ button }, { grid, level }) => cueAt('button', middleOf(grid, level.buttons[button])),
  unlock: ({ door }, { grid, level }) => cueAt('unlock', middleOf(grid, level.doors[door])),
  plate: ({ plate, down }, state) =>
    cueAt(down ? 'plate-down' : 'plate-up', onCell(state, state.level.plates[plate].at), { delay: FOOTFALL_MS }),
  door: ({ door, open }, { grid, level }) =>
    cueAt(open ? 'door-open' : 'door-close', middleOf(grid, level.doors[door]), {
      subject: doorName(level.doors[door]),
    }),
  trapdoor: ({ trapdoor, open }, state) =>
    cueAt(open ? 'door-open' : 'door-close', onCell(state, state.level.trapdoors[trapdoor].at), {
      subject: 'trapdoor',
    }),
  teleport: ({ from, to, creature }, state) =>
    cueAt('teleport', onCell(state, from), {
      to: onCell(state, to),
      weight: creature === undefined ? 0 : 1,
      delay: IMPACT_MS,
    }),
  smash: ({ at, was, creature, direction }, state) =>
    cueAt('smash', onCell(state, at), {
      subject: was & CRATE ? 'crate' : terrainOf(was).name === 'timber' ? 'timber' : 'brick',
      weight: creature === undefined ? 0 : state.level.creatures[creature].size,
      direction,
      delay: creature === undefined ? BLOW_MS.blast : SMASH_MS,
    }),
};

const CREATURES: Makers = {
  move: ({ creature, from, direction }, state) =>
    cueAt('move', bodyOf(state, creature, state.grid.next(from, direction)), {
      ...who(state, creature, direction),
      delay: IMPACT_MS,
    }),
  bonk({ creature, from, direction }, state) {
    const { x, y } = bodyOf(state, creature, from);
    const ahead = (state.level.creatures[creature].size + 1) / 2;
    const front = { x: x + DX[direction] * ahead, y: y + DY[direction] * ahead };
    return cueAt('bonk', front, { ...who(state, creature, direction), delay: IMPACT_MS });
  },
  strike: ({ creature, from, direction }, state) => [
    cueAt('windup', onCell(state, from), who(state, creature, direction)),
    cueAt('strike', onCell(state, from), { ...who(state, creature, direction), delay: IMPACT_MS }),
  ],
  hook: ({ creature, from, direction }, state) =>
    cueAt('hook', onCell(state, state.grid.next(from, direction)), {
      ...who(state, creature, direction),
      delay: IMPACT_MS,
    }),
  spawn: ({ creature, from, direction }, state) =>
    cueAt('spawn', onCell(state, state.grid.next(from, direction)), {
      ...who(state, creature - state.level.creatures[creature].ordinal, direction),
    }),
  beam: alongLine,
  charge: alongLine,
  fire: alongLine,
  wake: ({ creature }, state) =>
    state.bodies.isPresent(creature)
      ? cueAt('wake', bodyOf(state, creature, state.bodies.placeOf(creature)), who(state, creature))
      : [],
  glance: ({ creature, at }, state) =>
    cueAt('glance', onCell(state, at), { ...who(state, creature), delay: BLOW_MS.sword }),
  hurt: ({ creature, at, cause }, state) =>
    cueAt('hurt', onCell(state, at), { ...who(state, creature), delay: BLOW_MS[cause] }),
  death({ creature, at, cause }, state) {
    const { part } = state.level.creatures[creature].kind;
    const kind = part ? 'hurt' : cause === 'drop' ? 'fall' : 'death';
    if (part && (part !== 'shoot' || cause === 'cut')) return [];
    return cueAt(kind, bodyOf(state, creature, at), { ...who(state, creature), delay: BLOW_MS[cause] });
  },
};

const MAKERS: Makers = { ...PLAYER, ...MECHANISMS, ...CREATURES };

/** The cues of one event, given the state that its turn left. */
export function cuesOf(state: State, event: GameEvent): Cue[] {
  const make = MAKERS[event.kind] as ((event: GameEvent, state: State) => Cue | Cue[]) | undefined;
  return make ? [make(event, state)].flat() : [];
}
