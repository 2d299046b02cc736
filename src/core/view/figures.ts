import type { Direction } from '../sim/direction';
import type { GameEvent } from '../sim/events';
import type { Level } from '../sim/level';
import { type Piece, pieceAt } from './piece';
import { between } from './places';
import type { Snapshot } from './snapshot';

/** A creature as shown. Its position is the centre of its body. */
export interface Figure extends Piece {
  readonly creature: number;
  readonly size: number;
}

const IDLE_MS = 2400;
const ACTION_MS = { move: 260, smash: 420, bonk: 520, strike: 480 };
const CLIPS = { move: 'step', smash: 'smash', bonk: 'bonk', strike: 'strike' };
/** The share of an action for which a creature keeps facing it, before it turns to its next. */
const FOLLOW_THROUGH = 0.65;
const TURN_MS = 45;

interface Actor {
  yaw: number;
  action?: { kind: keyof typeof CLIPS; direction: Direction; start: number };
  restingSince: number;
}

/** Turns the creatures' events into clips and smooth turning. */
export class Figures {
  private readonly actors = new Map<number, Actor>();

  constructor(private readonly level: Level) {}

  begin(events: readonly GameEvent[], snapshot: Snapshot, now: number): void {
    for (const [creature, actor] of this.actors) {
      if (!snapshot.creatures.has(creature)) this.actors.delete(creature);
      else if (events.length === 0) actor.action = undefined;
    }
    for (const event of events) {
      if (!('creature' in event)) continue;
      const actor = this.actors.get(event.creature);
      if (actor) actor.action = { kind: event.kind, direction: event.direction, start: now };
    }
  }

  pose(from: Snapshot, to: Snapshot, fraction: number, now: number, elapsed: number): Figure[] {
    return Array.from(to.creatures, ([creature, place]) => {
      const actor = this.actors.get(creature) ?? { yaw: place.facing * 90, restingSince: now };
      this.actors.set(creature, actor);
      if (actor.action && now >= actor.action.start + ACTION_MS[actor.action.kind]) {
        actor.action = undefined;
        actor.restingSince = now;
      }
      const { action } = actor;
      const phase = action ? (now - action.start) / ACTION_MS[action.kind] : ((now - actor.restingSince) / IDLE_MS) % 1;
      const heading = (action && phase < FOLLOW_THROUGH ? action.direction : place.facing) * 90;
      const shortestTurn = ((((heading - actor.yaw) % 360) + 540) % 360) - 180;
      actor.yaw += shortestTurn * (1 - Math.exp(-elapsed / TURN_MS));

      const { kind, size, height } = this.level.creatures[creature];
      const piece = pieceAt(kind.name, between(from.creatures.get(creature) ?? place, place, fraction), {
        yaw: actor.yaw,
        scale: size / kind.size,
        heightScale: shownHeight({ size, height }) / kind.size,
        clip: action ? CLIPS[action.kind] : 'idle',
        phase,
      });
      return { ...piece, creature, size };
    });
  }
}

/** A body is stretched to its height only so far, or it would be a pole. */
export const shownHeight = ({ size, height }: { size: number; height: number }): number =>
  Math.min(height, size * 1.35);
