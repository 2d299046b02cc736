import { CREATURES, usualSize } from '../../core/content/creatures';
import type { ScoredTheme } from '../../core/content/music';
import type { Cue, CueKind } from '../../core/view/cue';
import { distance } from '../../core/view/places';
import { type Position, SIGHT_RADIUS } from '../../core/view/sight';
import { isSound, type SoundName } from './library';
import { falloff } from './placement';

/** A sound that is wanted now. */
export interface Play {
  readonly sound: SoundName;
  readonly gain: number;
  /** Its speed, and so its pitch. */
  readonly rate: number;
  /** When there are too many sounds, the highest are kept. */
  readonly priority: number;
  /** Without a place, it is heard inside the head. */
  readonly at?: Position;
}

/** What a creature utters between events is chosen in the same way as a cue's sound. */
export type Happening = Pick<Cue, 'x' | 'y' | 'subject' | 'guise' | 'weight' | 'to'> & {
  readonly kind: CueKind | 'voice' | 'sleep' | 'trail';
};

interface Rule {
  readonly importance: number;
  /** See `falloff`. A sound without it has no place. */
  readonly carry?: number;
  /** The least gain, however far away it is. Without it, nothing is heard from out of sight range. */
  readonly floor?: number;
  /** It is in the music's key, so its pitch is left alone. */
  readonly tuned?: boolean;
}

const OWN: Rule = { importance: 4 };
const SIGNAL: Rule = { importance: 9, tuned: true };
const MECHANISM: Rule = { importance: 3, carry: 4 };
/** A door's sound is how the player learns what a lever or plate has done. */
const DOOR: Rule = { importance: 6, carry: 8, floor: 0.25 };
const WARNING: Rule = { importance: 5, carry: 7 };
const BLOW: Rule = { importance: 6, carry: 5 };

export const RULES: Record<Happening['kind'], Rule> = {
  footstep: OWN,
  refusal: OWN,
  wait: OWN,
  bump: OWN,
  take: { importance: 6, tuned: true },
  drink: OWN,
  swing: OWN,
  shoot: OWN,
  throw: OWN,
  harm: { importance: 8 },
  threat: { importance: 7, carry: 8, floor: 0.5, tuned: true },
  land: MECHANISM,
  fizzle: MECHANISM,
  blast: { importance: 8, carry: 10, floor: 0.2 },
  tick: { importance: 3, carry: 6 },
  button: MECHANISM,
  unlock: MECHANISM,
  secret: { importance: 7, carry: 6 },
  spikes: MECHANISM,
  teleport: { importance: 5, carry: 5, tuned: true },
  push: MECHANISM,
  fill: MECHANISM,
  lever: MECHANISM,
  'plate-down': MECHANISM,
  'plate-up': MECHANISM,
  'door-open': DOOR,
  'door-close': DOOR,
  voice: { importance: 0.5, carry: 3 },
  sleep: { importance: 0.5, carry: 3 },
  trail: { importance: 3, carry: 6, tuned: true },
  move: { importance: 1, carry: 3 },
  bonk: { importance: 2, carry: 5 },
  smash: { importance: 3, carry: 7 },
  windup: { importance: 5, carry: 5 },
  strike: { importance: 8, carry: 5 },
  spawn: { importance: 2, carry: 4 },
  hook: WARNING,
  wake: WARNING,
  beam: WARNING,
  charge: WARNING,
  fire: { importance: 8, carry: 10 },
  glance: BLOW,
  hurt: BLOW,
  death: { importance: 7, carry: 6 },
  fall: { importance: 6, carry: 6 },
  unseal: SIGNAL,
  undo: SIGNAL,
  restart: SIGNAL,
  won: SIGNAL,
  lost: SIGNAL,
};

/** The ear cannot count more of one sound than this, and a crowd would only be loud. */
const MOST_ALIKE = 3;
const PITCH_SPREAD = 0.05;

export function soundFor(kind: Happening['kind'], subject: string, theme: ScoredTheme): SoundName | undefined {
  return [`${kind}-${subject.replaceAll(' ', '-')}`, `${kind}-${theme}`, kind].find(isSound);
}

/** The sounds worth playing for one frame's happenings, the most important first. */
export function choose(
  happenings: readonly Happening[],
  eye: Position,
  theme: ScoredTheme,
  random: () => number,
): Play[] {
  const wanted = happenings.flatMap(withCompanion).flatMap((happening) => playOf(happening, eye, theme, random) ?? []);
  const chosen: Play[] = [];
  for (const play of wanted.sort((a, b) => b.priority - a.priority)) {
    const alike = chosen.filter(({ sound }) => sound === play.sound);
    // Both creatures in a bonk raise a cue for what is one noise.
    const isEcho = alike.some(({ at }) => !at || !play.at || distance(at, play.at) < 1);
    if (alike.length < MOST_ALIKE && !isEcho) chosen.push({ ...play, gain: play.gain / Math.sqrt(1 + alike.length) });
  }
  return chosen;
}

/** A fall comes with the cry of what falls, and a teleport is heard at both its ends. */
export function withCompanion(happening: Happening): Happening[] {
  if (happening.kind === 'fall') return [happening, { ...happening, kind: 'hurt' }];
  return happening.kind === 'teleport' ? [happening, { ...happening, ...happening.to }] : [happening];
}

/** A pack's creature has its chosen voice, and for what that never does, the voice of the kind that it moves like. */
export const voiceOf = ({ kind, subject, guise }: Happening): string =>
  guise ? (isSound(`${kind}-${guise.voice}`) ? guise.voice : guise.like) : subject;

function playOf(happening: Happening, eye: Position, theme: ScoredTheme, random: () => number): Play | undefined {
  const sound = soundFor(happening.kind, voiceOf(happening), theme);
  const hearing = hearingOf(happening, eye);
  if (!sound || !hearing) return undefined;
  const rate = RULES[happening.kind].tuned ? 1 : pitchOfBuild(happening) * (1 + (random() * 2 - 1) * PITCH_SPREAD);
  return { sound, rate, ...hearing };
}

/** Nothing, if it is out of earshot. */
export function hearingOf(happening: Happening, eye: Position): Pick<Play, 'gain' | 'priority' | 'at'> | undefined {
  const { importance, carry, floor = 0 } = RULES[happening.kind];
  if (!carry) return { gain: 1, priority: importance };

  const cells = distance(eye, happening);
  const gain = Math.max(floor, cells > SIGHT_RADIUS ? 0 : falloff(cells, carry));
  if (gain === 0) return undefined;
  return { gain, priority: importance * gain, at: { x: happening.x, y: happening.y } };
}

/** A creature that its level has made larger than its kind sounds deeper. */
function pitchOfBuild(happening: Happening): number {
  const kind = CREATURES.find(({ name }) => name === voiceOf(happening));
  return kind ? (usualSize(kind) / (happening.weight * (happening.guise?.scale ?? 1))) ** 0.25 : 1;
}
