import type { Command } from '../sim/command';
import type { Level } from '../sim/level';
import type { State } from '../sim/state';
import { begin } from '../sim/step';
import { Trial } from '../solver/trial';
import { type Effort, searchLeg } from './leg';
import type { Obstacle } from './obstacles/obstacle';
import { grown, type Room } from './room';

const REPAIR_STEPS = 2500;
/** A creature further off than this is not to blame. */
const NEAR = 6;

type Obstacles = ReadonlyMap<Room, readonly Obstacle[]>;

/**
 * Plays the rooms' solutions one after another on the whole level, and searches afresh wherever a neighbour spoils
 * one. Returns the obstacles to blame for the rooms where that fails too, with nothing for a room that has none. If
 * the list is empty, the rooms' `moves` have just won the level unhurt.
 */
export function replayRoute(
  level: Level,
  route: readonly Room[],
  obstacles: Obstacles,
  effort: Effort,
): (Obstacle | undefined)[] {
  const state = begin(level);
  const culprits: (Obstacle | undefined)[] = [];
  for (const room of route) {
    if (follows(state, room, room.moves)) continue;
    const own = obstacles.get(room) ?? [];
    // Treasure can be left, but not what opens the way on.
    const prizes = own.flatMap(({ things }) => things.filter(({ kind }) => kind === 'key').map(({ at }) => at));
    const leg = { box: grown(room.box, 2), goal: room.goal, prizes, arms: own.map(({ rule }) => rule.arms) };
    const moves = searchLeg(state, leg, REPAIR_STEPS, effort);
    if (moves && follows(state, room, moves)) room.moves = moves;
    else {
      culprits.push(intruderIn(state, room, obstacles) ?? own.at(-1));
      skip(state, room);
    }
  }
  return culprits;
}

/** Plays the moves if they end on the room's goal unhurt, and otherwise leaves the state as it was. */
function follows(state: State, room: Room, moves: readonly Command[]): boolean {
  const trial = new Trial(state, false);
  if (moves.every((command) => trial.play(command)) && state.player === room.goal) return true;
  while (trial.deltas.length > 0) trial.takeBack();
  return false;
}

/** The obstacle of another room that has an awake creature nearest to the player. */
function intruderIn({ level, grid, bodies, player }: State, room: Room, obstacles: Obstacles): Obstacle | undefined {
  const gapTo = (actor: number) => grid.gap(player, bodies.placeOf(actor));
  const strangers = [...obstacles.values()].flat().filter((obstacle) => obstacle.room !== room);
  for (const actor of bodies.census.actors.toSorted((a, b) => gapTo(a) - gapTo(b) || a - b)) {
    const { at } = level.creatures[actor - level.creatures[actor].ordinal];
    const owner = strangers.find(({ things }) => things.some((thing) => thing.at === at));
    if (owner && owner.room.role !== 'lair' && gapTo(actor) <= NEAR) return owner;
  }
}

/** Cheats past a room, so that one pass finds the faults of all the rest. Such a pass is never the proof. */
function skip(state: State, room: Room): void {
  const { bodies } = state;
  for (const actor of [...bodies.census.actors]) {
    for (const each of [...bodies.partsOf(actor), actor]) bodies.remove(each);
  }
  state.player = room.goal;
  state.takeDelta();
}
