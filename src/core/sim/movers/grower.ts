import { nextUnborn } from '../births';
import { NOBODY } from '../bodies';
import { type Choice, doneFrom, SPAWN, STAY, STRIKE } from '../choice';
import { DIRECTIONS, type Heading, PRECEDENCE } from '../direction';
import type { Cell } from '../grid';
import { kill } from '../harm';
import { HABITATS, type Mover } from '../kind';
import type { Proceedings } from '../proceedings';
import type { State } from '../state';
import { CRATE } from '../tile';
import { isOpen } from '../ways';
import { beeliner } from './beeliner';

const STRAIGHT = PRECEDENCE.slice(0, 4);

/** Stands, and every so many turns sends one of its young or parts out beside it. Its memo counts those turns. */
export const breeder: Mover = {
  choose(state, creature) {
    const { level, grid, bodies } = state;
    if (!isDue(state, creature)) return STAY;
    return sprout(state, creature, grid.square(bodies.placeOf(creature), level.creatures[creature].size));
  },
  follow: countTurn,
};

/** One of a breeder's limbs. It draws back in when it can come no nearer, or it would bar the bank for ever. */
export const groper: Mover = {
  ...beeliner('flexible'),
  follow(turn, creature, choice) {
    if (choice === STAY) kill(turn, creature, 'cut');
  },
};

/** Grows from any of its cells, strikes where it would grow onto the player, and loses what is cut from its root. */
export const creeper: Mover = {
  choose(state, creature) {
    if (!isDue(state, creature)) return STAY;
    const { grid, bodies, player } = state;
    const cells = bodies.cellsOf(creature);
    const strike = STRAIGHT.find((heading) => {
      const from = player - grid.offsets[heading];
      return cells.includes(from) && isOpen(state, from, heading);
    });
    return strike === undefined ? sprout(state, creature, cells) : STRIKE | strike;
  },
  follow: countTurn,

  suffer(turn, creature) {
    const { grid, bodies } = turn.state;
    const loose = new Map(bodies.partsOf(creature).map((part) => [bodies.placeOf(part), part]));
    const rooted = [bodies.placeOf(creature)];
    for (const cell of rooted) {
      for (const side of DIRECTIONS) if (loose.delete(grid.next(cell, side))) rooted.push(grid.next(cell, side));
    }
    for (const part of loose.values()) kill(turn, part, 'cut');
  },
};

const isDue = ({ level, bodies }: State, creature: number): boolean =>
  bodies.memoOf(creature) === level.creatures[creature].tuning.every - 1;

function countTurn({ state }: Proceedings, creature: number): void {
  state.bodies.setMemo(creature, isDue(state, creature) ? 0 : state.bodies.memoOf(creature) + 1);
}

/** A birth into the empty cell nearest to the player. Ties go to the cell further north, then further west. */
function sprout(state: State, creature: number, origins: readonly Cell[]): Choice {
  const { level, grid, bodies, tiles, player } = state;
  const child = nextUnborn(state, creature);
  if (child === NOBODY) return STAY;
  const bears = HABITATS[level.creatures[child].kind.habitat ?? 'floor'];
  let best: { from: Cell; heading: Heading; to: Cell; distance: number } | undefined;
  for (const heading of STRAIGHT) {
    for (const from of origins) {
      const to = grid.next(from, heading);
      if (!bears(tiles[to]) || tiles[to] & CRATE || bodies.occupant(to) !== NOBODY || to === player) continue;
      if (!grid.contains(grid.x(to), grid.y(to))) continue;
      const distance = (grid.x(to) - grid.x(player)) ** 2 + (grid.y(to) - grid.y(player)) ** 2;
      const isBetter = !best || distance < best.distance || (distance === best.distance && to < best.to);
      if (isBetter && isOpen(state, from, heading)) best = { from, heading, to, distance };
    }
  }
  return best ? doneFrom(best.from, SPAWN | best.heading) : STAY;
}
