import { degreesOf, type Heading } from '../sim/direction';
import { flashAt } from './figure';
import type { Piece } from './piece';
import { turnBetween } from './places';
import type { Position } from './sight';

const CLIP_MS = {
  step: 260,
  smash: 420,
  bonk: 520,
  strike: 480,
  hurt: 420,
  rise: 420,
  beam: 520,
  charge: 420,
  fire: 520,
};
export type Clip = keyof typeof CLIP_MS;

const IDLE_MS = 2400;
/** The share of an action for which a creature keeps facing it, before it turns to its next. */
const FOLLOW_THROUGH = 0.65;
const TURN_MS = 45;

interface Action {
  readonly clip: Clip;
  readonly start: number;
  readonly direction?: Heading;
}

/** One living creature's clips, and its smooth turning. */
export class Actor {
  yaw: number;
  /** In the order in which they start; a later one cuts an earlier one short. */
  actions: Action[] = [];
  /** Where this beat's glide starts or ends, if not where the snapshots say. */
  source?: Position;
  portal?: Position;

  constructor(
    private readonly creature: number,
    facing: Heading,
    private restingSince: number,
  ) {
    this.yaw = degreesOf(facing);
  }

  play(action: Action): void {
    this.actions = [...this.actions.filter(({ start }) => start < action.start), action];
  }

  /** `rest` is its clip while it has no action. */
  pose(facing: Heading, rest: string, now: number, elapsed: number): Partial<Piece> {
    const action = this.actionAt(now);
    const age = action ? now - action.start : now - this.restingSince + this.creature * 377;
    const phase = action ? age / CLIP_MS[action.clip] : (age / IDLE_MS) % 1;
    const heading = degreesOf((phase < FOLLOW_THROUGH ? action?.direction : undefined) ?? facing);
    this.yaw += turnBetween(this.yaw, heading) * (1 - Math.exp(-elapsed / TURN_MS));
    return { yaw: this.yaw, clip: action?.clip ?? rest, phase, flash: action?.clip === 'hurt' ? flashAt(age) : 0 };
  }

  private actionAt(now: number): Action | undefined {
    const { actions } = this;
    if (actions.length === 0) return undefined;
    while (actions[1]?.start <= now) actions.shift();
    const [action] = actions;
    if (now < action.start + CLIP_MS[action.clip]) return now >= action.start ? action : undefined;
    actions.shift();
    this.restingSince = now;
    return undefined;
  }
}
