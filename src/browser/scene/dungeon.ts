import type { Direction } from '../../core/sim/direction';
import { DX, DY } from '../../core/sim/direction';
import type { Cue } from '../../core/view/cue';
import type { Piece } from '../../core/view/piece';
import { distance } from '../../core/view/places';
import type { View } from '../../core/view/view';
import { Fittings, TORCH } from './architecture/fittings';
import { GATE_HEIGHT, Plan } from './architecture/plan';
import { Bursts } from './effects/bursts';
import { ALL_ROUND, type Arc, InView } from './in-view';
import type { Kit } from './kit';
import { aheadOf } from './light/lamps';
import { LightMap } from './light/light-map';
import type { Lighting } from './models/model';
import { Terrain } from './terrain/terrain';

const CREATURE: Lighting = { east: 0, south: 0, exposure: 1, presence: 1 };
const PROP: Lighting = { ...CREATURE, presence: 0.55 };
const FLAME_FOOT = { height: 0.86, standoff: 0.13 };
/** What is left hanging below the lintel of an open door. */
const RAISED_DOOR = 0.2;
const DRESSING_RANGE = 12;
/** Beyond this a creature has only the pool of shade at its feet. */
const CAST_SHADOW_RANGE = 7;

/** One level on the stage. Each frame it hands the kit what is in view. */
export class Dungeon {
  private readonly plan: Plan;
  private readonly fittings: Fittings;
  private readonly terrain: Terrain;
  private readonly light: LightMap;
  private readonly inView: InView;
  private readonly bursts = new Bursts();

  constructor(
    private readonly kit: Kit,
    readonly view: View,
  ) {
    this.plan = new Plan(view.level, view.cells);
    this.fittings = new Fittings(this.plan);
    this.terrain = new Terrain(this.plan, this.fittings, kit.stone);
    this.light = new LightMap(kit.scene, this.plan, this.fittings);
    this.inView = new InView(view.cells);
    kit.useTheme(view.level.setting.theme);
    kit.shaders.share({ warmMap: this.light.warm, coolMap: this.light.cool });
    // Building all round now spares the first turn of the head a hitch.
    this.compose(ALL_ROUND, [], 0);
  }

  compose(arc: Arc, cues: readonly Cue[], seconds: number): void {
    const { view, inView, kit } = this;
    const { revealed, reshaped } = view.cells.takeChanges();
    for (const cell of [...revealed, ...reshaped]) this.terrain.upload(cell);
    for (const cell of reshaped) {
      this.terrain.reshape(cell);
      this.light.reshape(cell);
    }
    inView.update(view.eye, arc);
    this.terrain.list(inView.cells);
    this.light.cover(inView.cells);

    this.placeFigures();
    for (const piece of view.props) if (inView.reaches(piece, 0.55)) this.placeProp(piece, seconds);
    for (const cell of inView.cells) {
      for (const piece of this.fittings.of(...view.level.grid.point(cell))) this.placeFitting(piece, seconds);
    }
    for (const mark of view.marks) if (inView.reaches(mark, mark.width / 2)) kit.decals.mark(mark);
    for (const cue of cues) if (inView.reaches(cue, 1)) this.bursts.start(cue, seconds);
    this.bursts.draw(kit.sprites, seconds);
    kit.flush();
  }

  dispose(): void {
    this.terrain.dispose();
    this.light.dispose();
  }

  private place(piece: Piece, lighting: Lighting): void {
    this.kit.models.get(piece.model)?.add(piece, distance(piece, this.view.eye), lighting);
  }

  private placeFigures(): void {
    const { eye, figures } = this.view;
    const shown = figures.filter((figure) => this.inView.reaches(figure, figure.size / 2 + 0.1));
    for (const figure of shown.sort((a, b) => distance(a, eye) - distance(b, eye))) {
      this.place(figure, CREATURE);
      const isClose = distance(figure, eye) < CAST_SHADOW_RANGE;
      this.kit.decals.shadow(figure, figure.size * 0.36, isClose ? this.light.brightestOn(figure) : []);
    }
  }

  private placeProp(piece: Piece, seconds: number): void {
    const { decals, sprites } = this.kit;
    if (piece.model === 'exit') sprites.beam(piece, seconds);
    if (piece.model === 'crate' && piece.lift === 0) decals.shadow(piece, 0.48, this.light.brightestOn(piece));
    if (piece.model === 'lever') this.place(piece, onWall(piece, PROP));
    else this.place(piece.model === 'gate' || piece.model === 'portcullis' ? this.hungDoor(piece) : piece, PROP);
  }

  /** A door's phase is how far it has risen. */
  private hungDoor(door: Piece): Piece {
    const side = (door.yaw / 90) as Direction;
    const height = this.plan.gateHeight(Math.floor(door.x - DX[side] / 2), Math.floor(door.y - DY[side] / 2), side);
    return { ...door, heightScale: height / GATE_HEIGHT, lift: door.phase * (height - RAISED_DOOR), phase: 0 };
  }

  private placeFitting(piece: Piece, seconds: number): void {
    if (piece.model === TORCH)
      this.kit.sprites.flame(aheadOf(piece, FLAME_FOOT.standoff), FLAME_FOOT.height + piece.lift, seconds);
    if (distance(piece, this.view.eye) > DRESSING_RANGE) return;
    const isInNiche = piece.lift > 0;
    const lighting = { ...PROP, presence: 0, exposure: isInNiche || piece.model === TORCH ? 0.45 : 1 };
    this.place(
      { ...piece, phase: (seconds / 5 + piece.x * 0.37) % 1 },
      onWall(piece, lighting, isInNiche ? 0.45 : 0.12),
    );
  }
}

function onWall(piece: Piece, lighting: Lighting, reach = 0.12): Lighting {
  const { x, y } = aheadOf(piece, reach);
  return { ...lighting, east: x - piece.x, south: y - piece.y };
}
