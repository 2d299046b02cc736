import { readLevel } from '../formats/level-file';
import type { Command } from '../sim/command';
import { opposite } from '../sim/direction';
import type { Cell } from '../sim/grid';
import { begin } from '../sim/step';
import { Trial } from '../solver/trial';
import type { Draft } from './draft';
import { type Effort, searchLeg } from './leg';
import type { Obstacle } from './obstacles/obstacle';
import { grown, type Room } from './room';

/** Beyond this, creatures sleep again. */
export const RANGE = 10;
const [ROOM_STEPS, LAIR_STEPS] = [1800, 3000];

export interface RoomProof {
  readonly moves: Command[];
  /** Something is still awake and free to follow. */
  readonly isPursued: boolean;
}

/** Solves a room as a small level of its own: in by its entry, to all its prizes, and out by its goal. */
export function proveRoom(
  draft: Draft,
  room: Room,
  obstacles: readonly Obstacle[],
  effort: Effort,
): RoomProof | undefined {
  const box = grown(room.box, 1);
  const { wayIn } = room;
  const isOnRoute = room.goal !== room.entry;
  const door = isOnRoute && wayIn?.fitting ? [wayIn.fitting] : [];
  const things = [...door, ...obstacles.flatMap((obstacle) => obstacle.things)];
  const { level } = readLevel({ range: RANGE, ...draft.cut(box, room.entry, things) });
  const { grid } = level;
  const local = (cell: Cell): Cell => grid.cell(draft.grid.x(cell) - box.left, draft.grid.y(cell) - box.top);

  const trial = new Trial(begin(level), false);
  const opening: Command[] = wayIn?.isShutBehind
    ? [
        { verb: 'step', direction: wayIn.direction },
        { verb: 'use', direction: opposite(wayIn.direction) },
      ]
    : [];
  if (!opening.every((command) => trial.play(command))) return undefined;
  const leg = {
    box: { left: 0, top: 0, right: grid.width - 1, bottom: grid.height - 1 },
    goal: local(room.goal),
    prizes: obstacles.flatMap(({ prizes }) => prizes.map(local)),
    arms: obstacles.map(({ rule }) => rule.arms),
  };
  const moves = searchLeg(trial.state, leg, room.role === 'lair' ? LAIR_STEPS : ROOM_STEPS, effort);
  if (!moves) return undefined;
  const raised = new Set(moves.flatMap((command) => trial.play(command)?.events.map(({ kind }) => kind)));
  if (obstacles.some(({ rule: { shows } }) => shows && !raised.has(shows))) return undefined;
  const isPursued = trial.state.bodies.census.actors.some((actor) => {
    const { kind, size } = level.creatures[actor];
    return size === 1 && !kind.rooted && !kind.habitat;
  });
  return { moves: [...opening, ...moves], isPursued };
}
