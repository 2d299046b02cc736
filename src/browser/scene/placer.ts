import { type Direction, DX, DY } from '../../core/sim/direction';
import { shapeBodies, WALL_DWELLER } from '../../core/view/bodies';
import type { Figure } from '../../core/view/figure';
import type { Piece } from '../../core/view/piece';
import { distance } from '../../core/view/places';
import { isDoor } from '../../core/view/props';
import type { View } from '../../core/view/view';
import type { Fitting } from './architecture/fittings';
import { GATE_HEIGHT, type Plan } from './architecture/plan';
import { drawAura } from './effects/auras';
import { drawMarkLight } from './effects/mark-lights';
import { drawSigns } from './effects/signs';
import type { InView } from './in-view';
import type { Kit } from './kit';
import type { LightMap } from './light/light-map';
import { modelKey } from './models/dye';
import { CREATURE, DRESSING, type Lighting, onWall, PROP } from './models/lighting';
import { inTheme } from './models/needs';

/** What is left hanging below the lintel of an open door. */
const RAISED_DOOR = 0.2;
const DRESSING_RANGE = 12;
/** Only the nearest few creatures cast long shadows. The rest have the pool of shade at their feet. */
const CAST_SHADOWS = { range: 7, count: 8 };
/** A crowd of more than a few turns coarse nearer to the eye: at `dense`, from half of the usual distance. */
const CROWD = { few: 8, dense: 56 };
/** On low quality, all turns coarse this many times nearer. */
const PLAIN_COARSENESS = 2;
/** A picture of more pixels than this from top to bottom keeps its detail as much further. */
const USUAL_HEIGHT = 720;
const ON_WALLS: Record<string, Lighting> = { lever: PROP, button: PROP, plaque: PROP, 'secret-stone': DRESSING };
/** How a fitting takes the light, and how far from its wall that is read. */
const FITTED: Record<Fitting['place'], [Lighting, number]> = {
  light: [{ ...DRESSING, exposure: 0.45 }, 0.12],
  wall: [DRESSING, 0.12],
  niche: [{ ...DRESSING, exposure: 0.7 }, 0.45],
  foot: [DRESSING, 0.2],
  roof: [{ ...DRESSING, presence: 0.25 }, 0],
};

/** Hands the kit each model that is in view, with its light, its shadow and its signs. */
export class Placer {
  constructor(
    private readonly kit: Kit,
    private readonly view: View,
    private readonly plan: Plan,
    private readonly light: LightMap,
    private readonly inView: InView,
  ) {}

  figures(seconds: number): void {
    const { kit, plan, inView } = this;
    const { eye, figures, level } = this.view;
    const shown = shapeBodies(figures, (x, y) => plan.isWall(x, y))
      .filter((figure) => inView.reaches(figure, figure.size / 2 + 0.1))
      .map((figure) => ({ figure, away: distance(figure, eye) }))
      .sort((a, b) => a.away - b.away);
    const wholes = new Set(shown.map(({ figure }) => figure.whole)).size;
    const crowding = 1 + Math.min(1, Math.max(0, (wholes - CROWD.few) / (CROWD.dense - CROWD.few)));
    const shaded = new Set<number>();
    for (const { figure, away } of shown) {
      this.place(figure, figure.model === WALL_DWELLER ? onWall(figure, CREATURE) : CREATURE, crowding);
      drawAura(kit, figure, seconds, eye);
      const spawn = level.creatures[figure.creature];
      const isWhole = figure.whole === figure.creature && figure.model === spawn.kind.name;
      if (!shaded.has(figure.creature))
        this.ground(figure, isWhole && away < CAST_SHADOWS.range && shaded.size < CAST_SHADOWS.count);
      shaded.add(figure.creature);
      const top =
        figure.lift + (kit.models.get(modelKey(figure.model, figure.guise))?.height ?? 0) * figure.heightScale;
      if (isWhole) drawSigns(kit.sprites, figure, spawn, top, eye, seconds);
    }
  }

  /** One that would stand on the player, or inside another creature, has only its mark. */
  ghosts(): void {
    const { ghosts, figures, eye } = this.view;
    const isClear = (ghost: Figure): boolean =>
      distance(ghost, eye) > ghost.size * 0.72 && figures.every((figure) => distance(figure, ghost) > 0.5);
    for (const ghost of shapeBodies(ghosts.filter(isClear), (x, y) => this.plan.isWall(x, y))) {
      if (this.inView.reaches(ghost, ghost.size / 2 + 0.1)) this.place(ghost, CREATURE);
    }
  }

  marks(seconds: number): void {
    const { kit, view } = this;
    kit.tolls.place(view);
    // Two pictures on one cell cannot be read, and a warning matters more than a step.
    const warnings = view.marks.filter(({ kind }) => kind === 'danger' || kind === 'mystery');
    for (const mark of view.marks) {
      if (mark.kind === 'step' && warnings.some((warning) => distance(warning, mark) === 0)) continue;
      if (!mark.reach && !this.inView.reaches(mark, mark.width / 2 + 0.1)) continue;
      kit.decals.mark(mark, this.plan.terrain(Math.floor(mark.x), Math.floor(mark.y)) === 'water');
      drawMarkLight(kit.sprites, mark, view.eye, seconds);
    }
  }

  props(seconds: number): void {
    const { kit, view } = this;
    const shown = view.props.filter((piece) => this.inView.reaches(piece, 0.55));
    for (const piece of shown) {
      const { model } = piece;
      if (model === 'exit' || model === 'stairs') kit.sprites.beam(piece, opennessOf(piece, shown), seconds);
      if (model === 'crate' && piece.lift === 0) kit.decals.shadow(piece, 0.48, this.light.brightestOn(piece));
      drawAura(kit, piece, seconds, view.eye);
      if (model in ON_WALLS)
        this.place(
          { ...(piece.hasFallen ? inRubble(piece) : piece), model: inTheme(model, view.level) },
          onWall(piece, ON_WALLS[model]),
        );
      else this.place(isDoor(piece) ? this.hungDoor(piece) : piece, PROP);
    }
  }

  fitting(piece: Fitting, seconds: number): void {
    if (distance(piece, this.view.eye) > DRESSING_RANGE) return;
    const lighting = onWall(piece, ...FITTED[piece.place]);
    this.place({ ...piece, phase: (seconds / 5 + piece.x * 0.37) % 1 }, lighting);
  }

  private place(piece: Piece, lighting: Lighting, crowding = 1): void {
    const { models, quality, scene } = this.kit;
    const smallness = Math.min(1, USUAL_HEIGHT / scene.getEngine().getRenderHeight());
    const coarseness = (quality.isPlain ? PLAIN_COARSENESS : crowding) * smallness;
    models.get(modelKey(piece.model, piece.guise))?.add(piece, distance(piece, this.view.eye) * coarseness, lighting);
  }

  /** What a body leaves on the floor or the water under it. */
  private ground(figure: Figure, castsShadow: boolean): void {
    const { decals } = this.kit;
    const { habitat = 'floor', part } = this.view.level.creatures[figure.creature].kind;
    if (habitat === 'water') decals.ripples(figure, figure.size * 0.62);
    if (habitat !== 'floor' || part === 'ghost' || figure.lift < -0.1) return;
    decals.shadow(figure, figure.size * 0.36, castsShadow ? this.light.brightestOn(figure) : []);
  }

  /** A door's phase is how far it has risen. */
  private hungDoor(door: Piece): Piece {
    const side = (door.yaw / 90) as Direction;
    const height = this.plan.gateHeight(Math.floor(door.x - DX[side] / 2), Math.floor(door.y - DY[side] / 2), side);
    return { ...door, heightScale: height / GATE_HEIGHT, lift: door.phase * (height - RAISED_DOOR), phase: 0 };
  }
}

/** Half buried in the broken wall's cell: far enough in to be in view, and small enough to hide nothing. */
function inRubble(piece: Piece): Piece {
  const side = (piece.yaw / 90) as Direction;
  const [x, y] = [piece.x - DX[side] * 0.42, piece.y - DY[side] * 0.42];
  return { ...piece, x, y, lift: -0.16, scale: 0.62, heightScale: 0.62 };
}

/** No light rises from a way out until its seal has gone. */
function opennessOf(exit: Piece, props: readonly Piece[]): number {
  const seal = props.find((piece) => piece.model === 'seal' && distance(piece, exit) === 0);
  return seal ? Number(seal.clip === 'work') * seal.phase : 1;
}
