import { terrainOf } from '../../content/terrain';
import { STAY, STRIKE } from '../choice';
import { DX, DY } from '../direction';
import { isDoorOpen } from '../doors';
import { CRATE, PIT } from '../tile';

/**
 * One hunter's choice by a forward search over places and headings, written from the rules manual. It shares no
 * logic with the flood, so that each checks the other.
 */
export function plainChoice(state, creature) {
  const { grid, level, bodies } = state;
  const { size, force, height } = level.creatures[creature];
  const [playerX, playerY] = grid.point(state.player);
  const body = (x, y) => Array.from({ length: size * size }, (_, i) => [x + (i % size), y + Math.floor(i / size)]);
  const terrain = (x, y) => terrainOf(grid.contains(x, y) ? state.tiles[grid.cell(x, y)] : 0);
  const strength = (x, y) => {
    if (terrain(x, y).name === 'bedrock') return Number.POSITIVE_INFINITY;
    return state.tiles[grid.cell(x, y)] & CRATE ? 1 : (terrain(x, y).strength ?? 0);
  };
  const isShut = (x, y, d) =>
    level.doors.some(({ at, side }, door) => {
      const isHere = at === grid.cell(x, y) && side === d;
      return (isHere || (at === grid.cell(x + DX[d], y + DY[d]) && side === (d + 2) % 4)) && !isDoorOpen(state, door);
    });
  const isAgainst = (x, y, d) =>
    level.arrows.some(({ at, facing }) => at === grid.cell(x, y) && facing === (d + 2) % 4);
  const isOpen = (x, y, d) => !isShut(x, y, d) && !isAgainst(x, y, d) && !isAgainst(x + DX[d], y + DY[d], d);

  const isFixed = (x, y) => {
    const other = bodies.occupant(grid.cell(x, y));
    return other >= 0 && (bodies.isAsleep(other) || level.creatures[other].kind.rooted);
  };
  const isNear = (x, y) => Math.max(Math.abs(x - playerX), Math.abs(y - playerY)) <= level.range;
  const toll = (x, y) => strength(x, y) + ({ spikes: 3, rough: Math.max(0, 3 - size) }[terrain(x, y).name] ?? 0);

  /** What a step costs before turning; nothing if it is illegal. */
  const price = (x, y, d) => {
    const [toX, toY] = [x + DX[d], y + DY[d]];
    const cells = body(toX, toY);
    const isLegal =
      cells.every(([cx, cy]) => strength(cx, cy) <= force && !(cx === playerX && cy === playerY)) &&
      cells.every(([cx, cy]) => height === 1 || !terrain(cx, cy).lowRoof) &&
      cells.every(([cx, cy]) => !(cx > toX && isShut(cx, cy, 3)) && !(cy > toY && isShut(cx, cy, 0))) &&
      cells.every(([cx, cy]) => !terrain(cx, cy).water && !isFixed(cx, cy)) &&
      cells.some(([cx, cy]) => isNear(cx, cy)) &&
      cells.some(([cx, cy]) => !(state.tiles[grid.cell(cx, cy)] & PIT)) &&
      body(x, y).every(([cx, cy]) => isOpen(cx, cy, d));
    const entered = cells.filter(([cx, cy]) => cx < x || cy < y || cx >= x + size || cy >= y + size);
    return isLegal ? entered.reduce((sum, [cx, cy]) => sum + toll(cx, cy), 1) : undefined;
  };
  const strikes = (x, y, d) =>
    body(x, y).some(([cx, cy]) => cx + DX[d] === playerX && cy + DY[d] === playerY && isOpen(cx, cy, d));
  const turning = (from, to) => [0, 1, 2, 1][(to - from + 4) % 4];

  const cheapest = (startX, startY, heading) => {
    const queue = [[[startX, startY, heading]]];
    const done = new Set();
    let best = Number.POSITIVE_INFINITY;
    for (let cost = 0; cost < Math.min(best, queue.length); cost++) {
      for (const [x, y, from] of queue[cost] ?? []) {
        if (done.has(`${x} ${y} ${from}`)) continue;
        done.add(`${x} ${y} ${from}`);
        for (let d = 0; d < 4; d++) {
          if (strikes(x, y, d)) best = Math.min(best, cost + turning(from, d) + 1);
          const step = price(x, y, d);
          if (step === undefined) continue;
          queue[cost + step + turning(from, d)] ??= [];
          queue[cost + step + turning(from, d)].push([x + DX[d], y + DY[d], d]);
        }
      }
    }
    return best;
  };

  const [x, y] = grid.point(state.bodies.placeOf(creature));
  const facing = state.bodies.facingOf(creature);
  const order = [0, 1, 3, 2].map((quarters) => (facing + quarters) % 4);
  const strike = order.find((d) => strikes(x, y, d));
  if (strike !== undefined) return STRIKE | strike;
  const legal = order.filter((d) => price(x, y, d) !== undefined);
  const costs = legal.map((d) => turning(facing, d) + price(x, y, d) + cheapest(x + DX[d], y + DY[d], d));
  if (Number.isFinite(Math.min(...costs))) return legal[costs.indexOf(Math.min(...costs))];
  const gap = (atX, atY) =>
    Math.min(...body(atX, atY).map(([cx, cy]) => Math.abs(cx - playerX) + Math.abs(cy - playerY)));
  return legal.find((d) => gap(x + DX[d], y + DY[d]) < gap(x, y)) ?? STAY;
}
