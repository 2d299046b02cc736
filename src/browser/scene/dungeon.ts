import type { Cell } from '../../core/sim/grid';
import type { Cue } from '../../core/view/cue';
import type { View } from '../../core/view/view';
import { Allowance } from './allowance';
import { Fittings } from './architecture/fittings';
import { Plan } from './architecture/plan';
import { Builder } from './builder';
import { Effects } from './effects/effects';
import { Weather } from './effects/weather';
import { EYE_HEIGHT } from './head';
import { ALL_ROUND, type Arc, InView } from './in-view';
import type { Kit } from './kit';
import { LightMap } from './light/light-map';
import { Placer } from './placer';
import { Terrain } from './terrain/terrain';

export type Building = Generator<Cell, void, void>;

/** One level on the stage. Each frame it hands the kit what is in view. */
export class Dungeon {
  private readonly plan: Plan;
  private readonly fittings: Fittings;
  private readonly terrain: Terrain;
  private readonly light: LightMap;
  private readonly inView: InView;
  private readonly placer: Placer;
  private readonly effects: Effects;
  private readonly weather: Weather;
  private readonly allowance = new Allowance();
  private readonly builder: Builder;

  constructor(
    private readonly kit: Kit,
    readonly view: View,
  ) {
    this.plan = new Plan(view.level, view.cells);
    this.fittings = new Fittings(new Plan(view.level, view.cells, true));
    const { material, fine } = kit.stonework(view.level.setting.theme);
    this.terrain = new Terrain(this.plan, this.fittings, material, fine, this.allowance);
    this.light = new LightMap(kit.scene, this.plan, this.fittings, this.allowance);
    this.inView = new InView(view.cells, (cell) => this.plan.apex(cell));
    this.builder = new Builder(this.plan, this.allowance, {
      isBuilt: (cell) => this.terrain.has(cell) && this.light.has(cell),
      build: (cell) => this.build(cell),
    });
    this.placer = new Placer(kit, view, this.plan, this.light, this.inView);
    this.effects = new Effects(this.plan, this.inView);
    this.weather = new Weather(kit.sprites, this.plan);
    kit.useTheme(view.level.setting.theme);
    kit.usePacks(view.level.setting);
    kit.shaders.share({ warmMap: this.light.warm, coolMap: this.light.cool });
  }

  /** Builds all that is in sight of the eye, a cell at a time. Doing so all round spares the first turn of the head a hitch. */
  *building(): Building {
    const { inView, view } = this;
    inView.update(view.eye, ALL_ROUND);
    for (const cell of inView.cells) {
      if (view.cells.isWall(cell)) continue;
      this.build(cell);
      yield cell;
    }
    this.handOver(ALL_ROUND, EYE_HEIGHT, [], 0);
  }

  compose(arc: Arc, eyeHeight: number, cues: readonly Cue[], seconds: number): void {
    this.allowance.renew(seconds);
    this.handOver(arc, eyeHeight, cues, seconds);
    this.allowance.repeat();
    this.builder.work(this.inView.cells[0]);
  }

  dispose(): void {
    this.terrain.dispose();
    this.light.dispose();
  }

  private handOver(arc: Arc, eyeHeight: number, cues: readonly Cue[], seconds: number): void {
    const { view, inView, kit, placer, effects, weather } = this;
    const reshaped = view.cells.takeReshaped();
    for (const cell of reshaped) this.terrain.upload(cell);
    for (const cell of reshaped) {
      this.terrain.reshape(cell);
      this.light.reshape(cell);
    }
    inView.update(view.eye, arc, eyeHeight);
    const cells = this.builder.admit(inView.cells, view.eye);
    this.terrain.list(cells, inView, [view.eye.x, eyeHeight, view.eye.y], kit.quality);
    this.light.cover(cells);

    const isWater = (x: number, y: number): boolean => this.plan.terrain(x, y) === 'water';
    weather.begin(view.eye, seconds);
    for (const cell of cells) {
      const [x, y] = view.level.grid.point(cell);
      if (isWater(x, y)) kit.water.add(x, y, isWater);
      weather.over(x, y);
      if (!kit.quality.isPlain && this.fittings.hasSkylight(x, y)) weather.skylight(x, y);
      for (const piece of this.fittings.of(x, y)) {
        placer.fitting(piece, seconds);
        weather.prop(piece);
      }
    }
    placer.props(seconds);
    placer.figures(seconds);
    placer.ghosts();
    placer.marks(seconds);
    for (const cue of cues) effects.start(cue, view.eye, seconds);
    effects.draw(kit, view.eye, seconds);
    kit.flare.confine(view.cells);
  }

  private build(cell: Cell): void {
    this.terrain.prepare(cell, this.kit.quality);
    this.light.cover([cell]);
  }
}
