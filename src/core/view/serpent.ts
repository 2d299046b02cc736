import type { Figure } from './figure';
import { between } from './places';
import type { Position } from './sight';

export const RING = 'coil';
/** In cells along the body. */
const RING_SPACING = 0.2;
const TAPER = { length: 2.4, tip: 0.2 };
const TIP_REACH = 0.4;
const WEAVE = { width: 0.07, length: 2.6 };
const NUDGE = 0.01;

/**
 * Strings rings along a quadratic B-spline through a run of figures, each beside the last. The first may be the head,
 * which keeps its own model. Rings close up as they taper, since a smaller one is shorter too.
 */
export function ringsOf(run: readonly Figure[]): Figure[] {
  const [first] = run;
  const end = run.length - 1 + TIP_REACH;
  const rings: Figure[] = [];
  for (let along = first.model === RING ? -TIP_REACH : RING_SPACING; along <= end && run.at(-1)?.model === RING; ) {
    const taper = Math.min(1, (end - along) / Math.min(TAPER.length, end));
    const scale = TAPER.tip + (1 - TAPER.tip) * taper * (2 - taper);
    const owner = run[Math.max(0, Math.round(along))];
    const [at, ahead] = [woven(run, along), woven(run, along - NUDGE)];
    rings.push({
      ...owner,
      ...at,
      model: RING,
      yaw: (Math.atan2(ahead.x - at.x, at.y - ahead.y) * 180) / Math.PI,
      scale,
      heightScale: scale,
      clip: owner.isDead ? 'death' : 'idle',
      phase: owner.isDead ? owner.phase : (run[run.length - 1].phase + (end - along) * 0.3) % 1,
      flash: Math.max(first.flash, owner.flash),
    });
    along += RING_SPACING * scale;
  }
  return rings;
}

/** A body lies in gentle waves even along a straight run, or it would be a pipe. */
function woven(run: readonly Figure[], along: number): Position {
  const [at, behind] = [spine(run, along), spine(run, along + NUDGE)];
  const aside = (WEAVE.width * Math.min(1, along * along) * Math.sin((2 * Math.PI * along) / WEAVE.length)) / NUDGE;
  return { x: at.x + (behind.y - at.y) * aside, y: at.y - (behind.x - at.x) * aside };
}

function spine(run: readonly Figure[], along: number): Position {
  const index = Math.min(run.length - 1, Math.max(0, Math.round(along)));
  const here = run[index];
  const facing = (here.yaw * Math.PI) / 180;
  const alone = { x: here.x + Math.sin(facing), y: here.y - Math.cos(facing) };
  const before = run[index - 1] ?? (run[1] ? between(run[1], here, 2) : alone);
  const after = run[index + 1] ?? between(before, here, 2);
  const share = along - index + 0.5;
  return between(between(before, here, 0.5 + share / 2), between(here, after, share / 2), share);
}
