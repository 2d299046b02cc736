import { degreesOf, type Heading } from '../sim/direction';
import type { EventOf, GameEvent } from '../sim/events';
import type { Level } from '../sim/level';
import { Actor, type Clip } from './actor';
import { Corpses } from './corpses';
import { type Figure, figureOf } from './figure';
import { centreOf, glide } from './places';
import type { Snapshot, Stance } from './snapshot';
import { BLOW_MS } from './timing';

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

/** Turns the creatures' events into the clips of actors, and into corpses. */
export class Figures {
  private readonly actors = new Map<number, Actor>();
  private readonly corpses: Corpses;

  constructor(private readonly level: Level) {
    this.corpses = new Corpses(level);
  }

  begin(events: readonly GameEvent[], from: Snapshot, to: Snapshot, now: number): void {
    if (events.length === 0) this.corpses.clear();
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
    const living = Array.from(to.creatures, ([creature, stance]) => {
      const actor = this.actorOf(creature, stance, now);
      const place = glide(actor.source ?? from.creatures.get(creature) ?? stance, stance, fraction, actor.portal);
      const rest = charged.has(creature) ? 'charged' : stance.isAsleep ? 'sleep' : 'idle';
      return figureOf(this.level, creature, stance, place, actor.pose(stance.facing, rest, now, elapsed));
    });
    return [...living, ...this.corpses.pose(now)];
  }

  ghosts(stances: ReadonlyMap<number, Stance>): Figure[] {
    return Array.from(stances, ([creature, stance]) =>
      figureOf(this.level, creature, stance, stance, { yaw: degreesOf(stance.facing), isGhost: true }),
    );
  }

  private actorOf(creature: number, { facing }: Stance, now: number): Actor {
    const actor = this.actors.get(creature) ?? new Actor(creature, facing, now);
    this.actors.set(creature, actor);
    return actor;
  }

  private act(event: GameEvent, creature: number, to: Snapshot, now: number): void {
    const stance = to.creatures.get(creature);
    if (!stance) return;
    const { grid, creatures } = this.level;
    const { kind, ordinal } = creatures[creature];
    const actor = this.actorOf(creature, stance, now);
    const play = (clip: Clip, delay = 0, direction?: Heading): void =>
      actor.play({ clip, start: now + delay, direction });
    const clip = CLIPS[event.kind];
    if (event.kind === 'teleport') actor.portal = centreOf(grid, event.from);
    else if (event.kind === 'hurt') play('hurt', BLOW_MS[event.cause]);
    else if (event.kind === 'spawn') {
      play(kind.part ? 'rise' : 'step');
      if (!kind.part) actor.source = centreOf(grid, event.from);
      this.actors.get(creature - ordinal)?.actions.push({ clip: 'step', start: now });
    } else if (clip) play(clip, 0, 'direction' in event && !kind.rooted ? event.direction : undefined);
  }

  private bury(death: EventOf<'death'>, from: Snapshot, now: number): void {
    const last = from.creatures.get(death.creature);
    if (last) this.corpses.add(death, last, this.actorOf(death.creature, last, now).yaw, now);
  }
}
