import type { Heading } from '../sim/direction';
import type { Guise } from '../sim/guise';
import type { Position } from './sight';

export type CueKind =
  /** Subject: the terrain stepped onto. */
  | 'footstep'
  /** A step that was blocked. */
  | 'bump'
  /** Any other command that was refused. Subject: the reason. */
  | 'refusal'
  | 'wait'
  | 'push'
  | 'fill'
  /** Subject: the item. */
  | 'take'
  | 'drink'
  | 'swing'
  | 'shoot'
  /** A bomb: thrown, down, and then gone off or lost. */
  | 'throw'
  | 'land'
  | 'blast'
  | 'fizzle'
  /** Once a turn, from each `button` or `bomb` (the subject) that is counting down. */
  | 'tick'
  /** The player is hurt by anything but a strike. Subject: the cause. */
  | 'harm'
  /** Something out of view will hurt the player if they wait. Subject: its kind, if it is a creature. */
  | 'threat'
  | 'lever'
  | 'button'
  | 'plate-down'
  | 'plate-up'
  /** Subject: `gate`, `portcullis` or `trapdoor`. */
  | 'door-open'
  | 'door-close'
  | 'unlock'
  | 'secret'
  | 'spikes'
  | 'teleport'
  /** Subject: `brick`, `timber` or `crate`. */
  | 'smash'
  /** From here to `fall`, the subject is the creature's kind. A `windup` begins the blow that lands as `strike`. */
  | 'move'
  | 'bonk'
  | 'windup'
  | 'strike'
  | 'hook'
  | 'spawn'
  | 'beam'
  | 'charge'
  | 'fire'
  | 'wake'
  | 'glance'
  | 'hurt'
  | 'death'
  | 'fall'
  | 'undo'
  | 'restart'
  | 'unseal'
  | 'won'
  | 'lost';

/** A moment to be heard or shown, and where it happens. */
export interface Cue extends Position {
  readonly kind: CueKind;
  readonly subject: string;
  /** Of a pack's creature, whose subject is the kind that it looks like. */
  readonly guise?: Guise;
  /** The size of the creature behind it; 0 if there is none. */
  readonly weight: number;
  readonly direction?: Heading;
  /** The far end of a shot, a beam or a teleport. */
  readonly to?: Position;
  /** Milliseconds after its turn begins to be shown. */
  readonly delay: number;
}

export const cueAt = (kind: CueKind, at: Position, details: Partial<Cue> = {}): Cue => ({
  kind,
  subject: '',
  weight: 0,
  delay: 0,
  x: at.x,
  y: at.y,
  ...details,
});
