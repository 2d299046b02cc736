import { PRECEDENCE } from './direction';
import type { Cell } from './grid';
import type { Proceedings } from './proceedings';
import { FUSE, type State } from './state';
import { PIT } from './tile';
import { isClear } from './ways';

/** The bombs that are lit, the soonest first, each with the commands until it goes off. */
export function litBombs({ fuses }: State): { at: Cell; turns: number }[] {
  const bombs = [];
  for (let fuse = 0; fuse < FUSE; fuse++)
    if (fuses.get(fuse) !== 0) bombs.push({ at: fuses.get(fuse), turns: fuse + 1 });
  return bombs;
}

/** The cells that a bomb would blast: its own and the eight around, less those that a door or a corner shields. */
export const blastOf = (state: State, at: Cell): Cell[] => [
  at,
  ...PRECEDENCE.filter((heading) => isClear(state, at, heading)).map((heading) => state.grid.next(at, heading)),
];

/** Runs down all that counts turns: fuses, buttons and a hold on the player. */
export function tick({ state, events, blows }: Proceedings): void {
  const { fuses, timers, tiles } = state;
  for (let fuse = 0; fuse < FUSE; fuse++) {
    const at = fuses.get(fuse);
    if (at === 0) continue;
    fuses.set(fuse, 0);
    if (tiles[at] & PIT) events.push({ kind: 'fizzle', at });
    else if (fuse > 0) fuses.set(fuse - 1, at);
    else {
      events.push({ kind: 'blast', at });
      blows.push({ cause: 'blast', cells: blastOf(state, at), from: at, wounds: 3, hearts: 2, force: 2 });
    }
  }
  for (let button = 0; button < timers.length; button++) timers.set(button, Math.max(0, timers.get(button) - 1));
  state.held = Math.max(0, state.held - 1);
}
