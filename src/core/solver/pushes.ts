import type { Command } from '../sim/command';
import { DIRECTIONS, type Direction } from '../sim/direction';
import type { Cell } from '../sim/grid';
import type { Level } from '../sim/level';
import type { State } from '../sim/state';
import { CRATE, SECRET, SPIKES, WALL } from '../sim/tile';
import { isFreeStep } from '../sim/ways';
import type { Moves } from './moves';
import type { Trial } from './trial';

const STEPS: readonly Command[] = DIRECTIONS.map((direction) => ({ verb: 'step', direction }));

/** Whether only pushes matter: nothing answers to where the player walks, or to how long it takes. */
export function isOnlyCrates({ goal, creatures, doors, trapdoors, items, teleporters, pack, tiles }: Level): boolean {
  const others = creatures.length + doors.length + trapdoors.length + items.length + teleporters.size + pack.bombs;
  return goal === 'plates' && others === 0 && !tiles.some((tile) => tile & (SPIKES | SECRET));
}

/** A move is the shortest walk to a crate and one push. The walk changes nothing else, so it is counted, not played. */
export class Pushes implements Moves {
  private readonly reached: Int32Array;
  private readonly distances: Int32Array;
  private readonly arrivals: Int8Array;
  private readonly stamps: Int32Array;
  private stamp = 0;

  /** `isLive` tells the cells to which a crate is worth pushing. */
  constructor(
    { grid }: Level,
    private readonly isLive: (cell: Cell) => boolean,
  ) {
    this.reached = new Int32Array(grid.cellCount);
    this.distances = new Int32Array(grid.cellCount);
    this.arrivals = new Int8Array(grid.cellCount);
    this.stamps = new Int32Array(grid.cellCount);
  }

  tryAll(trial: Trial, visit: (move: number, turns: number) => void): void {
    for (const move of this.survey(trial.state)) {
      trial.placePlayer(move >> 2);
      if (trial.play(STEPS[move & 3])) {
        visit(move, this.distances[move >> 2] + 1);
        trial.takeBack();
      }
      trial.takeBack();
    }
  }

  commandsOf(state: State, move: number): Command[] {
    this.survey(state);
    const backward = [STEPS[move & 3]];
    for (let cell = move >> 2; cell !== state.player; cell -= state.grid.offsets[this.arrivals[cell]]) {
      backward.push(STEPS[this.arrivals[cell]]);
    }
    return backward.reverse();
  }

  /** Finds the shortest walks, and returns the pushes at their ends, as `cell * 4 + direction`. */
  private survey(state: State): number[] {
    const { grid, tiles, player } = state;
    const { reached, distances, arrivals, stamps } = this;
    const stamp = ++this.stamp;
    const pushes: number[] = [];
    reached[0] = player;
    stamps[player] = stamp;
    distances[player] = 0;
    for (let i = 0, count = 1; i < count; i++) {
      const cell = reached[i];
      for (let direction = 0; direction < 4; direction++) {
        const next = cell + grid.offsets[direction];
        if (stamps[next] === stamp || tiles[next] & WALL) continue;
        if (tiles[next] & CRATE) {
          const beyond = next + grid.offsets[direction];
          if (!(tiles[beyond] & CRATE) && this.isLive(beyond)) pushes.push(cell * 4 + direction);
        } else if (isFreeStep(state, cell, direction as Direction)) {
          stamps[next] = stamp;
          distances[next] = distances[cell] + 1;
          arrivals[next] = direction;
          reached[count++] = next;
        }
      }
    }
    return pushes;
  }
}
