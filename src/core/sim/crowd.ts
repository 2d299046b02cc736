import { settleBirths } from './births';
import { deedOf, FACE, headingOf, SPAWN, STAY, STEP, STRIKE } from './choice';
import { takeHearts } from './harm';
import { wholeOf } from './level';
import type { Proceedings } from './proceedings';
import type { State } from './state';
import { Traffic } from './traffic';
import { teleportCreatures } from './traps';

/** The creatures' share of a turn. Its arrays are kept, so that a turn allocates nothing the size of the map. */
export class Crowd {
  /** All STAY between turns. */
  private readonly choices: Int32Array;
  private readonly origins: Int32Array;
  private readonly traffic: Traffic;

  constructor(private readonly state: State) {
    this.choices = new Int32Array(state.level.creatures.length).fill(STAY);
    this.origins = new Int32Array(state.level.creatures.length);
    this.traffic = new Traffic(state, this.choices);
  }

  /** All choose from one snapshot, and then act together. Those that reel from the player's blow do nothing. */
  act(turn: Proceedings, reeling: ReadonlySet<number>): void {
    const { state, choices, origins } = this;
    const { level, bodies } = state;
    const { actors: awake } = bodies.census;
    if (awake.length === 0) return;
    const actors = reeling.size === 0 ? awake.slice() : awake.filter((each) => !reeling.has(wholeOf(level, each)));
    const steppers: number[] = [];
    const parents: number[] = [];
    for (const creature of actors) {
      choices[creature] = level.creatures[creature].mover?.choose(state, creature) ?? STAY;
      origins[creature] = bodies.placeOf(creature);
      if (deedOf(choices[creature]) === STEP) steppers.push(creature);
      if (deedOf(choices[creature]) === SPAWN) parents.push(creature);
    }

    for (const creature of actors) if (deedOf(choices[creature]) === STRIKE) this.strike(turn, creature);
    const moved = this.traffic.settle(turn, steppers);
    for (const creature of actors) {
      const { mover, kind } = level.creatures[creature];
      const choice = choices[creature];
      const turns = deedOf(choice) === FACE || (choice !== STAY && !kind.rooted && !mover?.strafes);
      if (turns) bodies.face(creature, headingOf(choice));
      mover?.follow?.(turn, creature, choice, origins[creature]);
    }
    teleportCreatures(turn, moved);
    settleBirths(turn, parents, choices);
    for (const creature of actors) choices[creature] = STAY;
  }

  /** Turns each creature that aims to what it would choose if the player waited. */
  aim(): void {
    const { state } = this;
    for (const creature of state.bodies.census.actors) {
      const { mover } = state.level.creatures[creature];
      const choice = mover?.aims ? mover.choose(state, creature) : STAY;
      if (choice !== STAY) state.bodies.face(creature, headingOf(choice));
    }
  }

  private strike(turn: Proceedings, creature: number): void {
    const { level, grid, player } = this.state;
    const { damage } = level.creatures[creature];
    const direction = headingOf(this.choices[creature]);
    turn.events.push({ kind: 'strike', creature, from: player - grid.offsets[direction], direction, damage });
    takeHearts(turn, damage);
  }
}
