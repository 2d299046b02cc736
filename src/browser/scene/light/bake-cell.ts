import type { Position } from '../../../core/view/sight';
import { isClear } from '../architecture/clear-line';
import { AROUND_CORNER, type Plan } from '../architecture/plan';
import { LAMP_RANGE, type Lamp, type Lamps, type Pillar } from './lamps';

export const TEXELS = 8;
/** These three are shared with `light.glsl`. */
const SOFTENING = 0.3;
const BRIGHTEST = 4;
const FURTHEST = 6;
const POOL = { brightness: 1.7, radius: 0.72, edge: 0.36 };
const PENUMBRA = 0.07;
const OCCLUSION_REACH = 0.45;

/**
 * Two squares of texels. All the lamps of a tone are folded into one: red and green hold its direction, shorter the
 * more they disagree, and blue its brightness. Alpha holds the warm one's distance, and in the cool square, occlusion.
 */
export interface CellLight {
  readonly warm: Uint8Array;
  readonly cool: Uint8Array;
}

const DARK = [128, 128, 0, 110];

export function bakeCell(plan: Plan, source: Lamps, cellX: number, cellY: number): CellLight {
  const light = { warm: new Uint8Array(TEXELS * TEXELS * 4), cool: new Uint8Array(TEXELS * TEXELS * 4) };
  if (plan.isWall(cellX, cellY)) {
    for (let i = 0; i < light.warm.length; i++) light.warm[i] = light.cool[i] = DARK[i & 3];
    return light;
  }
  const { lamps, pillars } = source.near(cellX, cellY);
  const centre = { x: cellX + 0.5, y: cellY + 0.5 };
  const beams = lamps.flatMap((lamp) => {
    const openCorners = AROUND_CORNER.filter(([dx, dy]) =>
      isClear(plan, cellX + 0.98 + dx * 0.96, cellY + 0.98 + dy * 0.96, lamp),
    );
    if (openCorners.length === 0 && !isClear(plan, centre.x, centre.y, lamp)) return [];
    const shading = pillars.filter((pillar) => clearance(centre.x, centre.y, lamp, pillar) < 0.9);
    return [{ lamp, shading, isOpen: openCorners.length === 4 }];
  });
  const walls = [-1, 0, 1].flatMap((dy) =>
    [-1, 0, 1]
      .filter((dx) => plan.isWall(cellX + dx, cellY + dy))
      .map((dx) => ({ x: centre.x + dx, y: centre.y + dy })),
  );
  const corners = pillars.filter(({ x, y }) => Math.abs(x - centre.x) < 1 && Math.abs(y - centre.y) < 1);

  for (let i = 0; i < TEXELS * TEXELS; i++) {
    const x = cellX + ((i % TEXELS) + 0.5) / TEXELS;
    const y = cellY + (Math.floor(i / TEXELS) + 0.5) / TEXELS;
    for (const tone of ['warm', 'cool'] as const) {
      let [brightness, east, south, distance] = [1e-4, 0, 0, 1e-4 * FURTHEST];
      for (const { lamp, shading, isOpen } of beams) {
        if (lamp.tone !== tone || !(isOpen || isClear(plan, x, y, lamp))) continue;
        const span = Math.sqrt((lamp.x - x) ** 2 + (lamp.y - y) ** 2 + lamp.lift ** 2);
        let share = (lamp.strength * Math.max(0, 1 - (span / LAMP_RANGE) ** 2) ** 2) / (span * span + SOFTENING);
        for (const pillar of shading)
          share *= 0.25 + 0.75 * clamp(0.5 + clearance(x, y, lamp, pillar) / (2 * PENUMBRA));
        brightness += share;
        if (lamp.hasPool)
          brightness += POOL.brightness * clamp((POOL.radius - Math.hypot(lamp.x - x, lamp.y - y)) / POOL.edge) ** 2;
        east += (share * (lamp.x - x)) / span;
        south += (share * (lamp.y - y)) / span;
        distance += share * span;
      }
      const texel = light[tone];
      texel[i * 4] = 128 + (127 * east) / brightness;
      texel[i * 4 + 1] = 128 + (127 * south) / brightness;
      texel[i * 4 + 2] = 255 * Math.sqrt(clamp(brightness / BRIGHTEST));
      texel[i * 4 + 3] =
        255 * (tone === 'warm' ? clamp(distance / brightness / FURTHEST) : openness(x, y, walls, corners));
    }
  }
  return light;
}

const clamp = (value: number): number => Math.min(1, Math.max(0, value));

function openness(x: number, y: number, walls: readonly Position[], pillars: readonly Pillar[]): number {
  const shade = (gap: number): number => 1 - 0.5 * (1 - clamp(gap / OCCLUSION_REACH)) ** 2;
  let nearest = OCCLUSION_REACH;
  for (const wall of walls) {
    const [dx, dy] = [Math.max(0, Math.abs(x - wall.x) - 0.5), Math.max(0, Math.abs(y - wall.y) - 0.5)];
    nearest = Math.min(nearest, Math.sqrt(dx * dx + dy * dy));
  }
  let open = shade(nearest);
  for (const pillar of pillars) open *= shade(1.5 * (Math.hypot(x - pillar.x, y - pillar.y) - pillar.radius));
  return open;
}

/** How far the line from a point to a lamp passes outside a pillar. A pillar does not shade its own lit side. */
function clearance(x: number, y: number, lamp: Lamp, pillar: Pillar): number {
  const [dx, dy, px, py] = [lamp.x - x, lamp.y - y, pillar.x - x, pillar.y - y];
  const share = clamp((px * dx + py * dy) / (dx * dx + dy * dy || 1));
  return Math.sqrt((px - dx * share) ** 2 + (py - dy * share) ** 2) - pillar.radius;
}
