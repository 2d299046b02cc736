import { slotsIn } from '../../../core/content/added-art';
import { addedTerrainOf } from '../../../core/content/terrain';
import type { Slot } from '../../../core/content/themes';
import type { Cue, CueKind } from '../../../core/view/cue';
import { between, distance } from '../../../core/view/places';
import type { Position } from '../../../core/view/sight';
import { SECRET_MS } from '../../../core/view/timing';
import type { Plan } from '../architecture/plan';
import { Roof } from '../architecture/roof';
import type { InView } from '../in-view';
import type { Kit } from '../kit';
import { Bursts } from './bursts';
import { Rays } from './rays';
import { burstsOf, type Surroundings } from './recipes';

/** These happen inside a body or a wall, and are shown this much nearer, on its surface. */
const NEARER: Partial<Record<CueKind, number>> = {
  hurt: 0.3,
  glance: 0.35,
  death: 0.25,
  secret: 0.3,
  beam: 0.4,
  fire: 0.5,
};
/** A blast is seen by its light from round a corner. */
const RANGES: Partial<Record<CueKind, number>> = { blast: 5, fire: 8, teleport: 2 };
const SLAB = { height: 1.45, seconds: 0.9 };

/** All that cues set off, and that then plays out by itself. */
export class Effects {
  private readonly bursts = new Bursts();
  private readonly rays = new Rays();
  private sinking?: { at: Position; start: number; slot: Slot };

  constructor(
    private readonly plan: Plan,
    private readonly inView: InView,
  ) {}

  start(cue: Cue, eye: Position, seconds: number): void {
    if (cue.kind === 'undo' || cue.kind === 'restart') for (const stage of [this.bursts, this.rays]) stage.clear();
    if (cue.kind === 'secret') {
      const material = this.plan.space(Math.floor(eye.x), Math.floor(eye.y)) === 'hall' ? 'ashlar' : 'lining';
      const { level } = this.plan;
      const added = addedTerrainOf(level, level.tiles[level.grid.cell(Math.floor(cue.x), Math.floor(cue.y))]);
      const slot = slotsIn(level.setting)[added?.art ? added.name : material];
      this.sinking = { at: cue, start: seconds + SECRET_MS / 1000, slot };
    }
    this.rays.start(cue, seconds);
    for (const place of cue.kind === 'teleport' && cue.to ? [cue, cue.to] : [cue]) {
      if (!this.inView.reaches(place, RANGES[cue.kind] ?? 1)) continue;
      const at = between(place, eye, Math.min(0.5, (NEARER[cue.kind] ?? 0) / (distance(place, eye) || 1)));
      for (const burst of burstsOf(cue, () => this.around(place))) this.bursts.start(burst, at, seconds);
    }
  }

  draw(kit: Kit, eye: Position, seconds: number): void {
    this.bursts.draw(kit, eye, seconds);
    this.rays.draw(kit.sprites, seconds);
    if (!this.sinking) return;
    const { at, start, slot } = this.sinking;
    const sunk = Math.max(0, seconds - start) / SLAB.seconds;
    const lift = -SLAB.height * sunk * (0.4 + 0.6 * sunk) + 0.006 * Math.sin(sunk * 70);
    const { slab } = kit.stonework(this.plan.level.setting.theme);
    if (sunk < 1) slab.place(slot, Math.floor(at.x), Math.floor(at.y), SLAB.height, lift);
    else this.sinking = undefined;
  }

  private around(at: Position): Surroundings {
    const [x, y] = [Math.floor(at.x), Math.floor(at.y)];
    return { isWater: this.plan.terrain(x, y) === 'water', roofHeight: new Roof(this.plan, x, y).heightAt(at) };
  }
}
