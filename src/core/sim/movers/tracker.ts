import { headingOf, STAY, STRIKE } from '../choice';
import { PRECEDENCE } from '../direction';
import type { Cell } from '../grid';
import type { Mover } from '../kind';
import type { State } from '../state';
import { isBare, isClear, isFreeStep, isOpen } from '../ways';
import { countsAt, NO_COUNT } from './counts';

const HOOK_WOUNDS = 3;

/**
 * Stands while its trail of ghosts grows toward the player, and then walks it with a hook held out before.
 * Its memo is 1 once the trail has found the player.
 */
export const tracker: Mover = {
  givesWay: true,

  choose(state, creature) {
    const { grid, bodies, player } = state;
    const place = bodies.placeOf(creature);
    const atPlayer = grid.toward(place, player);
    if (grid.next(place, atPlayer) === player && isOpen(state, place, atPlayer)) return STRIKE | atPlayer;
    if (bodies.memoOf(creature) === 0) return STAY;
    const heading = grid.toward(place, bodies.placeOf(creature + 1));
    return isFreeStep(state, place, heading) ? heading : STAY;
  },

  follow({ state, events, blows }, creature, choice, from) {
    const { level, grid, bodies, player } = state;
    const { parts, damage } = level.creatures[creature];
    const place = bodies.placeOf(creature);
    const direction = headingOf(choice);
    if (place !== from && isClear(state, place, direction)) {
      const cells = [grid.next(place, direction)];
      events.push({ kind: 'hook', creature, from: place, direction });
      blows.push({ cause: 'hook', cells, from: place, wounds: HOOK_WOUNDS, hearts: damage, force: 0 });
    }

    const laid = [from, ...bodies.partsOf(creature).map((part) => bodies.placeOf(part))].slice(place === from ? 0 : 1);
    const isWhole = laid.every((cell, i) => i === 0 || canPass(state, laid[i - 1], cell));
    const path = isWhole ? grown(state, laid).slice(0, parts + 1) : [place];
    for (let i = 1; i <= parts; i++) {
      if (i < path.length) bodies.put(creature + i, path[i], grid.toward(path[i - 1], path[i]));
      else bodies.remove(creature + i);
    }
    const hasFound = bodies.memoOf(creature) === 1 || path.at(-1) === player || path.length > parts;
    bodies.setMemo(creature, Number(hasFound && path.length > 1));
  },
};

const canPass = (state: State, from: Cell, to: Cell): boolean =>
  isBare(state, to) && isOpen(state, from, state.grid.toward(from, to));

/** The path one cell nearer to the player, cut short where it meets itself. */
function grown(state: State, path: Cell[]): Cell[] {
  const next = path.includes(state.player) ? state.player : nearerThan(state, path[path.length - 1]);
  if (next === undefined) return path;
  return path.includes(next) ? path.slice(0, path.indexOf(next) + 1) : [...path, next];
}

function nearerThan(state: State, tip: Cell): Cell | undefined {
  const { grid, level, player } = state;
  if (grid.gap(player, tip) > level.range) return undefined;
  const counts = countsAt(state, 'floor', tip);
  let best: Cell | undefined;
  let bestCount = NO_COUNT;
  for (const heading of PRECEDENCE) {
    const count = counts.beyond(tip, heading);
    if (count < bestCount && isOpen(state, tip, heading)) [best, bestCount] = [grid.next(tip, heading), count];
  }
  return best;
}
