import { terrainOf } from '../content/terrain';
import { type Direction, DX, DY } from '../sim/direction';
import type { GameEvent } from '../sim/events';
import type { Door } from '../sim/level';
import type { State } from '../sim/state';
import { CRATE } from '../sim/tile';
import { centreOf, middleOf } from './places';
import type { Position } from './sight';

export type CueKind =
  /** Subject: the terrain stepped onto. */
  | 'footstep'
  /** A step that was refused. */
  | 'bump'
  /** Any other command that was refused. */
  | 'refusal'
  | 'wait'
  | 'push'
  | 'fill'
  | 'lever'
  | 'plate-down'
  | 'plate-up'
  /** Subject: `gate` or `portcullis`. */
  | 'door-open'
  | 'door-close'
  /** Subject: the creature's kind. A `windup` begins the blow that lands as `strike`. */
  | 'move'
  | 'bonk'
  | 'windup'
  | 'strike'
  /** Subject: `brick`, `timber` or `crate`. */
  | 'smash'
  | 'undo'
  | 'restart'
  | 'won'
  | 'lost';

/** A moment to be heard or shown, and where it happens. */
export interface Cue extends Position {
  readonly kind: CueKind;
  readonly subject: string;
  /** The size of the creature behind it; 0 if there is none. */
  readonly weight: number;
  readonly direction?: Direction;
  /** Milliseconds after its turn begins to be shown. */
  readonly delay: number;
}

const FOOTFALL_MS = 90;
/** When a lunge or a blow lands in the creatures' clips. */
const IMPACT_MS = 160;
export const FILL_MS = 380;
const ENDING_MS = 420;

export const doorName = (door: Door): 'gate' | 'portcullis' => (door.byHand ? 'gate' : 'portcullis');

export const cueAt = (kind: CueKind, at: Position, details: Partial<Cue> = {}): Cue => ({
  kind,
  subject: '',
  weight: 0,
  delay: 0,
  x: at.x,
  y: at.y,
  ...details,
});

/** The cues of one event, given the state that its turn left. */
export function cuesOf(state: State, event: GameEvent): Cue[] {
  const { grid, level } = state;
  const eye = centreOf(grid, state.player);
  switch (event.kind) {
    case 'refused':
      if (state.status !== 'playing') return [];
      return [
        event.command.verb === 'step'
          ? cueAt('bump', eye, { direction: event.command.direction })
          : cueAt('refusal', eye),
      ];
    case 'wait':
      return [cueAt('wait', eye)];
    case 'step':
      return [cueAt('footstep', eye, { subject: terrainOf(state.tiles[state.player]).name, delay: FOOTFALL_MS })];
    case 'push':
      return [cueAt('push', centreOf(grid, grid.next(event.from, event.direction)))];
    case 'fill':
      return [cueAt('fill', centreOf(grid, event.at), { delay: FILL_MS })];
    case 'lever':
      return [cueAt('lever', middleOf(grid, level.levers[event.lever]))];
    case 'plate':
      return [
        cueAt(event.down ? 'plate-down' : 'plate-up', centreOf(grid, level.plates[event.plate].at), {
          delay: FOOTFALL_MS,
        }),
      ];
    case 'door': {
      const door = level.doors[event.door];
      return [cueAt(event.open ? 'door-open' : 'door-close', middleOf(grid, door), { subject: doorName(door) })];
    }
    case 'smash': {
      const subject = event.was & CRATE ? 'crate' : terrainOf(event.was).name;
      const weight = level.creatures[event.creature].size;
      return [
        cueAt('smash', centreOf(grid, event.at), {
          subject,
          weight,
          direction: event.direction,
          delay: FOOTFALL_MS / 2,
        }),
      ];
    }
    case 'won':
    case 'lost':
      return [cueAt(event.kind, eye, { delay: ENDING_MS })];
    default:
      return creatureCues(state, event);
  }
}

function creatureCues(state: State, event: Extract<GameEvent, { kind: 'move' | 'bonk' | 'strike' }>): Cue[] {
  const { kind, size } = state.level.creatures[event.creature];
  const { direction } = event;
  const body = centreOf(state.grid, state.placeOf(event.creature), size);
  const front = { x: body.x + (DX[direction] * (size + 1)) / 2, y: body.y + (DY[direction] * (size + 1)) / 2 };
  const who = { subject: kind.name, weight: size, direction };
  if (event.kind === 'move') return [cueAt('move', body, { ...who, delay: IMPACT_MS })];
  if (event.kind === 'bonk') return [cueAt('bonk', front, { ...who, delay: IMPACT_MS })];
  return [cueAt('windup', body, who), cueAt('strike', body, { ...who, delay: IMPACT_MS })];
}
