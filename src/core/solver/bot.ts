import { NOBODY } from '../sim/bodies';
import { COMMANDS, type Command, WAIT } from '../sim/command';
import { DIRECTIONS, type Direction } from '../sim/direction';
import { costsHeart, type GameEvent } from '../sim/events';
import { isExitOpen } from '../sim/goal';
import type { Level } from '../sim/level';
import type { State } from '../sim/state';
import { begin, foresee, step } from '../sim/step';
import { shutBit, UNBREAKABLE, wallStrength } from '../sim/tile';
import { BotRoute } from './bot-route';
import { isBombLit } from './landmarks';
import { Positions } from './positions';
import { HOPELESS } from './target';
import { finish, type Work } from './work';

export interface BotRun {
  /** `stuck`: it came back to an earlier position, and would for ever. `tired`: it ran out of turns, which proves nothing. */
  readonly outcome: 'won' | 'killed' | 'no way' | 'stuck' | 'tired';
  readonly isHurt: boolean;
  readonly moves: Command[];
}

const USUAL_TURNS = 5000;
const ATTACKS = COMMANDS.filter(({ verb }) => verb === 'sword' || verb === 'crossbow');

/**
 * The yardstick for a dull level: a player who looks one turn ahead. It heads for the goal by the shortest way, uses or
 * attacks what blocks it, and loses a heart only when every command would.
 */
export const playBot = (level: Level, maxTurns?: number): BotRun => finish(botPlaying(level, maxTurns));

export function* botPlaying(level: Level, maxTurns = USUAL_TURNS): Work<BotRun> {
  const state = begin(level);
  const route = new BotRoute(state);
  const positions = new Positions(state);
  const moves: Command[] = [];
  let isHurt = false;
  const end = (outcome: BotRun['outcome']): BotRun => ({ outcome, isHurt, moves });

  while (moves.length < maxTurns) {
    const command = choose(state, route);
    const { events, delta } = step(state, command);
    moves.push(command);
    isHurt ||= events.some(costsHeart);
    if (state.status !== 'playing') return end(state.status === 'won' ? 'won' : 'killed');
    const isHunting = level.goal === 'clear' && !isExitOpen(state);
    if (isHunting || state.cellsIn(delta).length > 0 || events.some(changesRoute)) route.forget();

    const position = positions.identify([delta]);
    if (position < moves.length) return end(route.here === HOPELESS ? 'no way' : 'stuck');
    state.flip(delta);
    positions.restore(position);
    yield position;
  }
  return end('tired');
}

const changesRoute = ({ kind }: GameEvent): boolean => kind === 'take' || kind === 'unseal' || kind === 'spikes';
const wounds = (event: GameEvent): boolean =>
  (event.kind === 'hurt' || event.kind === 'death') && (event.cause === 'sword' || event.cause === 'bolt');

function choose(state: State, route: BotRoute): Command {
  let first: Command | undefined;
  for (const command of wishes(state, route)) {
    const events = foresee(state, command);
    if (events[0]?.kind === 'refused') continue;
    if (!events.some(costsHeart)) return command;
    first ??= command;
  }
  return first ?? WAIT;
}

/** Every command, the most wanted first. */
function* wishes(state: State, route: BotRoute): Generator<Command> {
  const attacks = () => ATTACKS.filter((command) => foresee(state, command).some(wounds));
  const ways = DIRECTIONS.toSorted((a, b) => route.after(a) - route.after(b));
  const onward = ways.filter((direction) => route.after(direction) < route.here);
  if (state.level.goal === 'clear') yield* attacks();
  for (const direction of onward) yield { verb: 'step', direction };
  yield* attacks();
  for (const direction of onward) yield* remedies(state, direction);
  yield WAIT;
  for (const direction of ways) yield { verb: 'step', direction };
  yield* COMMANDS;
}

/** What might clear the way ahead. */
function* remedies(state: State, direction: Direction): Generator<Command> {
  const { grid, tiles, bodies, player } = state;
  const ahead = grid.next(player, direction);
  const strength = wallStrength(tiles[ahead]);
  if (tiles[player] & shutBit(direction) || strength > 0) yield { verb: 'use', direction };
  const isBreakable = (strength > 0 && strength < UNBREAKABLE) || bodies.occupant(ahead) !== NOBODY;
  if (isBreakable && !isBombLit(state)) yield { verb: 'bomb', direction };
}
