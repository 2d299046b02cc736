import { scatter } from '../../../core/content/scatter';
import type { ThemeName } from '../../../core/content/themes';
import type { Piece } from '../../../core/view/piece';
import { between, distance } from '../../../core/view/places';
import type { Position } from '../../../core/view/sight';
import type { Plan } from '../architecture/plan';
import { Roof } from '../architecture/roof';
import { poolUnder, skyHeight } from '../architecture/skylight';
import { aheadOf } from '../light/lamps';
import { EMITTERS } from './emitters';
import type { Tint } from './quads';
import { above, FIRE, type Motes, type Point, type Sprites } from './sprites';

interface Climate {
  /** What drifts over each cell near the eye. */
  readonly motes?: Motes;
  readonly drips?: boolean;
  readonly shaft: { readonly tint: Tint; readonly strength: number; readonly hasLeaves?: boolean };
}

const CLIMATES: Record<ThemeName, Climate> = {
  crypt: {
    motes: { count: 3, spread: 0.5, rise: 1.2, rate: 0.035, tint: [0.2, 0.17, 0.13] },
    shaft: { tint: [0.42, 0.55, 0.85], strength: 0.2 },
  },
  cistern: { drips: true, shaft: { tint: [0.5, 0.78, 0.9], strength: 0.24 } },
  ruin: { shaft: { tint: [1, 0.93, 0.68], strength: 0.42, hasLeaves: true } },
  forge: {
    motes: { count: 2, spread: 0.5, rise: 1.7, rate: 0.13, tint: FIRE },
    shaft: { tint: [0.5, 0.58, 0.78], strength: 0.2 },
  },
};
const FALLING: Record<'leaves' | 'petals', Tint> = { leaves: [0.62, 0.68, 0.2], petals: [0.6, 0.48, 0.72] };
const DROP: Tint = [0.55, 0.8, 0.8];
/** As in `wet.glsl`, where each drop leaves a ring. */
const DRIP_RATE = 0.27;
const DRIP_FALL = 0.16;
/** Specks are too small to see from further. */
const RANGE = 6;

/** What moves in a theme's air: flames, dust, drips, leaves, embers and shafts of light. */
export class Weather {
  private readonly climate: Climate;
  private eye: Position = { x: 0, y: 0 };
  private seconds = 0;

  constructor(
    private readonly sprites: Sprites,
    private readonly plan: Plan,
  ) {
    this.climate = CLIMATES[plan.level.setting.theme as ThemeName];
  }

  begin(eye: Position, seconds: number): void {
    this.eye = eye;
    this.seconds = seconds;
  }

  over(x: number, y: number): void {
    const { motes, drips } = this.climate;
    const at = { x: x + 0.5, y: y + 0.5 };
    if (distance(at, this.eye) > RANGE) return;
    if (motes) this.sprites.motes(above(at, 0.1), motes, this.seconds);
    if (!drips) return;
    const stray = (phase: number): number => ((phase % 1) - 0.5) * 0.4;
    const spot = { x: at.x + stray(x * 0.43 + y * 0.17), y: at.y + stray(x * 0.29 + y * 0.71), height: 1.4 };
    this.drip(spot, (this.seconds % 3600) * DRIP_RATE + x * 0.37 + y * 0.61);
  }

  skylight(x: number, y: number): void {
    const { sprites, seconds, eye } = this;
    const { tint, strength, hasLeaves } = this.climate.shaft;
    const top = above({ x: x + 0.5, y: y + 0.5 }, skyHeight(new Roof(this.plan, x, y), x, y));
    const foot = above(poolUnder(x, y), 0);
    const middle = between(top, foot, 0.5);
    const away = distance(middle, eye);
    // From inside, a shaft cannot be seen, and must not veil the room.
    if (away > 0.6) sprites.shaft(foot, top, 0.56, tint, strength * Math.min(1, (away - 0.6) / 1.4));
    if (away > RANGE) return;
    sprites.motes(above(middle, 0.1), { count: 10, spread: 0.4, rise: 1.5, rate: 0.05, tint: dimmed(tint) }, seconds);
    if (hasLeaves) this.flutter(above(middle, Math.min(3, top.height)), 5, 0.36, FALLING.leaves);
  }

  prop(piece: Piece): void {
    const emitter = EMITTERS[piece.model];
    if (!emitter) return;
    const { sprites, seconds } = this;
    const { halo, motes, sheds } = emitter;
    const at = above(aheadOf(piece, emitter.ahead * piece.scale), piece.lift + emitter.height * piece.scale);
    const waver = 1 + 0.1 * Math.sin(seconds * 5 + at.x * 3 + at.y);
    if (emitter.hasFlame) sprites.flame(at, at.height, seconds);
    if (halo) sprites.speck('glow', at, halo.radius * piece.scale, halo.tint, halo.strength * waver);
    if (distance(at, this.eye) > RANGE) return;
    if (motes) sprites.motes(at, motes, seconds);
    if (sheds === 'drips') this.drip(at, seconds * 0.3 + at.x * 0.37);
    else if (sheds) this.flutter(at, 2, 0.1, FALLING[sheds]);
  }

  /** It lands each time that `time` passes a whole number. */
  private drip(from: Point, time: number): void {
    const fallen = ((time % 1) - 1) / DRIP_FALL + 1;
    if (fallen < 0) return;
    const height = from.height * (1 - fallen * fallen);
    for (const lag of [0, 1, 2]) {
      this.sprites.speck('glow', above(from, height + lag * 0.014 * fallen), 0.011, DROP, 1.6 - lag * 0.5);
    }
  }

  private flutter(from: Point, count: number, spread: number, tint: Tint): void {
    for (let i = 0; i < count; i++) {
      const time = (this.seconds * 0.25) / from.height + scatter(Math.floor(from.x), Math.floor(from.y), i);
      const [life, age] = [Math.floor(time), time % 1];
      const sway = (purpose: number): number =>
        spread * (scatter(life, i, purpose) * 1.4 - 0.7 + 0.3 * Math.sin(age * 17 + i + purpose * 2));
      const at = { x: from.x + sway(0), y: from.y + sway(1), height: from.height * (1 - age) };
      this.sprites.speck('chip', at, 0.02, tint, Math.min(1, age * 9, (1 - age) * 14), 0, i * 2.3);
    }
  }
}

const dimmed = ([red, green, blue]: Tint): Tint => [red * 0.4, green * 0.4, blue * 0.4];
