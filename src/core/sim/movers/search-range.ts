import type { State } from '../state';

/**
 * Readies an array for a search from the player by bodies of one size. Under a range it touches only the places in
 * that range, and a fence around them that the search cannot cross.
 */
export function clearInRange(entries: Int32Array, state: State, size: number, blank: number, fence: number): void {
  const { grid, level, player } = state;
  if (!Number.isFinite(level.range)) {
    entries.fill(blank);
    return;
  }
  const left = Math.max(-1, grid.x(player) - level.range - size);
  const top = Math.max(-1, grid.y(player) - level.range - size);
  const right = Math.min(grid.width, grid.x(player) + level.range + 1);
  const bottom = Math.min(grid.height, grid.y(player) + level.range + 1);
  for (let y = top; y <= bottom; y++) {
    entries.fill(fence, grid.cell(left, y), grid.cell(right, y) + 1);
    if (y > top && y < bottom) entries.fill(blank, grid.cell(left + 1, y), grid.cell(right, y));
  }
}
