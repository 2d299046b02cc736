import { usualSize } from '../content/creatures';
import { degreesOf, type Heading } from '../sim/direction';
import type { EventOf, GameEvent } from '../sim/events';
import { type Level, wholeOf } from '../sim/level';
import { type Piece, pieceAt } from './piece';
import { between, centreOf, glide } from './places';
import type { Position } from './sight';
import type { Snapshot, Stance } from './snapshot';
import { BLOW_MS } from './timing';

/** A creature, or one part of one, as shown. Its position is the centre of its body. */
export interface Figure extends Piece {
  readonly creature: number;
  /** The creature that it is a part of, or itself. */
  readonly whole: number;
  readonly size: number;
  readonly isAsleep: boolean;
  /** It is gone from the game, and only falls and sinks. */
  readonly isDead: boolean;
  readonly wounds: number;
}

export const WATER_LEVEL = -0.12;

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
type Clip = keyof typeof CLIP_MS;
const CLIPS: Partial<Record<GameEvent['kind'], Clip>> = {
  move: 'step',
  smash: 'smash',
  bonk: 'bonk',
  strike: 'strike',
  hurt: 'hurt',
  beam: 'beam',
  charge: 'charge',
  fire: 'fire',
};
const IDLE_MS = 2400;
const FLASH_MS = 200;
const DEATH = { clipMs: 650, restMs: 1300, goneMs: 2200, dropMs: 700 };
/** The share of an action for which a creature keeps facing it, before it turns to its next. */
const FOLLOW_THROUGH = 0.65;
const TURN_MS = 45;

interface Actor {
  yaw: number;
  /** In the order in which they start; a later one cuts an earlier one short. */
  actions: { clip: Clip; start: number; direction?: Heading }[];
  restingSince: number;
  /** Where this beat's glide starts or ends, if not where the snapshots say. */
  source?: Position;
  portal?: Position;
}

interface Corpse {
  readonly creature: number;
  readonly last: Stance;
  readonly place: Position;
  readonly yaw: number;
  readonly start: number;
  readonly isFalling: boolean;
}

/** Turns the creatures' events into clips and smooth turning. */
export class Figures {
  private readonly actors = new Map<number, Actor>();
  private corpses: Corpse[] = [];

  constructor(private readonly level: Level) {}

  begin(events: readonly GameEvent[], from: Snapshot, to: Snapshot, now: number): void {
    if (events.length === 0) this.corpses = [];
    for (const actor of this.actors.values()) {
      actor.source = actor.portal = undefined;
      if (events.length === 0) actor.actions = [];
    }
    for (const event of events) {
      if (event.kind === 'death') this.bury(event, from, now);
      else if ('creature' in event && event.creature !== undefined) this.act(event, event.creature, to, now);
    }
    for (const [creature, stance] of to.creatures) {
      const isNewGhost = this.level.creatures[creature].kind.part === 'ghost' && !from.creatures.has(creature);
      if (isNewGhost && events.length > 0) this.actorOf(creature, stance, now).actions = [{ clip: 'rise', start: now }];
    }
    for (const creature of this.actors.keys()) if (!to.creatures.has(creature)) this.actors.delete(creature);
  }

  /** `charged` holds those that are wound up to fire. */
  pose(
    from: Snapshot,
    to: Snapshot,
    fraction: number,
    now: number,
    elapsed: number,
    charged: ReadonlySet<number>,
  ): Figure[] {
    this.corpses = this.corpses.filter(
      ({ start, isFalling }) => now < start + (isFalling ? DEATH.dropMs : DEATH.goneMs),
    );
    const living = Array.from(to.creatures, ([creature, stance]) => {
      const actor = this.actorOf(creature, stance, now);
      const action = this.actionOf(actor, now);
      const age = action ? now - action.start : now - actor.restingSince + creature * 377;
      const phase = action ? age / CLIP_MS[action.clip] : (age / IDLE_MS) % 1;
      const heading = degreesOf((phase < FOLLOW_THROUGH ? action?.direction : undefined) ?? stance.facing);
      actor.yaw += (((((heading - actor.yaw) % 360) + 540) % 360) - 180) * (1 - Math.exp(-elapsed / TURN_MS));
      const place = glide(actor.source ?? from.creatures.get(creature) ?? stance, stance, fraction, actor.portal);
      const rest = charged.has(creature) ? 'charged' : stance.isAsleep ? 'sleep' : 'idle';
      const flash = action?.clip === 'hurt' ? flashAt(age) : 0;
      return this.figure(creature, stance, place, { yaw: actor.yaw, clip: action?.clip ?? rest, phase, flash });
    });
    return [...living, ...this.corpses.map((corpse) => this.dead(corpse, now))];
  }

  ghosts(stances: ReadonlyMap<number, Stance>): Figure[] {
    return Array.from(stances, ([creature, stance]) =>
      this.figure(creature, stance, stance, { yaw: degreesOf(stance.facing), isGhost: true }),
    );
  }

  private actorOf(creature: number, { facing }: Stance, now: number): Actor {
    const actor = this.actors.get(creature) ?? { yaw: degreesOf(facing), actions: [], restingSince: now };
    this.actors.set(creature, actor);
    return actor;
  }

  private actionOf(actor: Actor, now: number): Actor['actions'][number] | undefined {
    if (actor.actions.length === 0) return undefined;
    while (actor.actions[1]?.start <= now) actor.actions.shift();
    const [action] = actor.actions;
    if (now < action.start + CLIP_MS[action.clip]) return now >= action.start ? action : undefined;
    actor.actions.shift();
    actor.restingSince = now;
    return undefined;
  }

  private act(event: GameEvent, creature: number, to: Snapshot, now: number): void {
    const stance = to.creatures.get(creature);
    if (!stance) return;
    const { grid, creatures } = this.level;
    const { kind, ordinal } = creatures[creature];
    const actor = this.actorOf(creature, stance, now);
    const play = (clip: Clip, delay = 0, direction?: Heading): void => {
      actor.actions = [
        ...actor.actions.filter(({ start }) => start < now + delay),
        { clip, start: now + delay, direction },
      ];
    };
    const clip = CLIPS[event.kind];
    if (event.kind === 'teleport') actor.portal = centreOf(grid, event.from);
    else if (event.kind === 'hurt') play('hurt', BLOW_MS[event.cause]);
    else if (event.kind === 'spawn') {
      play(kind.part ? 'rise' : 'step');
      if (!kind.part) actor.source = centreOf(grid, event.from);
      this.actors.get(creature - ordinal)?.actions.push({ clip: 'step', start: now });
    } else if (clip) play(clip, 0, 'direction' in event && !kind.rooted ? event.direction : undefined);
  }

  private bury({ creature, at, cause }: EventOf<'death'>, from: Snapshot, now: number): void {
    const last = from.creatures.get(creature);
    if (!last) return;
    const place = centreOf(this.level.grid, at, this.level.creatures[creature].size);
    const { yaw } = this.actorOf(creature, last, now);
    this.corpses.push({ creature, last, place, yaw, start: now + BLOW_MS[cause], isFalling: cause === 'drop' });
  }

  private dead({ creature, last, place, yaw, start, isFalling }: Corpse, now: number): Figure {
    const age = Math.max(0, now - start);
    const sunk = Math.max(0, age - DEATH.restMs) / (DEATH.goneMs - DEATH.restMs);
    const { height } = this.level.creatures[creature];
    const depth = isFalling ? (2 + height) * (age / DEATH.dropMs) ** 2 : 0.6 * height * sunk * sunk;
    const arrived = between(last, place, Math.min(1, Math.max(0, 1 + (now - start) / BLOW_MS.sword)));
    const pose = { yaw, clip: 'death', phase: Math.min(1, age / DEATH.clipMs), flash: now < start ? 0 : flashAt(age) };
    const figure = this.figure(creature, last, arrived, pose);
    return { ...figure, lift: figure.lift - depth, isDead: true };
  }

  private figure(creature: number, { isAsleep, wounds }: Stance, place: Position, pose: Partial<Piece>): Figure {
    const { kind, size, height } = this.level.creatures[creature];
    const scale = (kind.guise?.scale ?? 1) / usualSize(kind);
    const piece = pieceAt(kind.name, place, {
      ...pose,
      guise: kind.guise,
      lift: kind.habitat === 'water' ? WATER_LEVEL : 0,
      scale: size * scale,
      heightScale: shownHeight({ size, height }) * scale,
    });
    return { ...piece, creature, whole: wholeOf(this.level, creature), size, isAsleep, isDead: false, wounds };
  }
}

const flashAt = (age: number): number => Math.max(0, 1 - age / FLASH_MS);

/** A body is stretched to its height only so far, or it would be a pole. */
export const shownHeight = ({ size, height }: { size: number; height: number }): number =>
  Math.min(height, size * 1.35);
