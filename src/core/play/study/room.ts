import type { Build } from '../../sim/kind';
import type { Level } from '../../sim/level';
import { StepCosts } from '../../sim/movers/hunter/step-costs';
import { begin } from '../../sim/step';

export const ROOM = { none: 0, bySmashing: 1, clear: 2 } as const;

/** For each cell, one of `ROOM`: whether a body of this build can cover it as the level starts. */
export function roomFor(level: Level, build: Build): Uint8Array {
  const { grid, creatures } = level;
  const state = begin(level);
  // A sleeper is in the way only until it wakes.
  for (const creature of creatures.keys()) if (state.bodies.isAsleep(creature)) state.bodies.setAsleep(creature, false);
  const [forceful, gentle] = [build.force, 0].map((force) => new StepCosts(state, { ...build, force }));
  const room = new Uint8Array(grid.cellCount);
  for (let place = 0; place < room.length; place++) {
    if (!forceful.fits(place)) continue;
    const grade = gentle.fits(place) ? ROOM.clear : ROOM.bySmashing;
    for (let y = 0, row = place; y < build.size; y++, row += grid.stride) {
      for (let cell = row; cell < row + build.size; cell++) room[cell] = Math.max(room[cell], grade);
    }
  }
  return room;
}
