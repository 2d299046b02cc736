import { NOBODY } from '../bodies';
import { type Direction, eighthsOf, headingAt } from '../direction';
import type { Refusal } from '../events';
import type { Cell } from '../grid';
import type { Proceedings } from '../proceedings';
import { FUSE } from '../state';
import { obstacleStrength } from '../tile';
import { isClear, rayOf } from '../ways';

const THROW_REACH = 3;
const BOLT_REACH = 16;

export function swing({ state, events, blows }: Proceedings, direction: Direction): Refusal | undefined {
  if (state.count('sword') === 0) return 'unarmed';
  if (state.isRecovering) return 'recovering';
  const from = state.player;
  const headings = [0, 1, -1].map((eighths) => headingAt(eighthsOf(direction) + eighths));
  const cells = headings.filter((way) => isClear(state, from, way)).map((way) => state.grid.next(from, way));
  events.push({ kind: 'swing', direction });
  blows.push({ cause: 'sword', cells, from, wounds: 1, hearts: 0, force: 0 });
}

export function shoot({ state, events, blows }: Proceedings, direction: Direction): Refusal | undefined {
  if (state.count('crossbow') === 0) return 'unarmed';
  if (state.count('bolts') === 0) return 'empty';
  const from = state.player;
  const cells = rayOf(state, from, direction, BOLT_REACH, (at) => obstacleStrength(state.tiles[at]) > 0);
  state.gain('bolts', -1);
  events.push({ kind: 'shoot', direction, from, to: cells.at(-1) ?? from });
  blows.push({ cause: 'bolt', cells, from, wounds: 1, hearts: 0, force: 0 });
}

/** It lands short of whatever is in the way, at worst at the player's feet. */
export function throwBomb({ state, events }: Proceedings, direction: Direction): Refusal | undefined {
  if (state.count('bombs') === 0) return 'empty';
  const from = state.player;
  const isFilled = (at: Cell) => obstacleStrength(state.tiles[at]) > 0 || state.bodies.occupant(at) !== NOBODY;
  const to = rayOf(state, from, direction, THROW_REACH, isFilled).findLast((at) => !isFilled(at)) ?? from;
  state.gain('bombs', -1);
  state.fuses.set(FUSE - 1, to);
  events.push({ kind: 'throw', direction, from, to });
}
