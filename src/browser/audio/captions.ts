import type { CreatureName } from '../../core/content/creatures';
import { compassBearing, distance } from '../../core/view/places';
import type { Position } from '../../core/view/sight';
import { type Happening, hearingOf, voiceOf, withCompanion } from './choice';

/** A sound, put into words. */
export interface Caption {
  readonly words: string;
  /** Where it comes from, in degrees clockwise from north. None if it has no place, or is underfoot. */
  readonly bearing?: number;
}

/** How each creature sounds as it moves, if it can, and when it speaks. */
const MANNERS: Record<CreatureName, { readonly gait?: string; readonly voice: string }> = {
  chaser: { gait: 'armoured steps', voice: 'rasps' },
  hulk: { gait: 'heavy steps', voice: 'growls' },
  colossus: { gait: 'booming steps', voice: 'bellows' },
  golem: { gait: 'clay steps', voice: 'hoots' },
  roach: { gait: 'scuttling', voice: 'chitters' },
  construct: { gait: 'ticking steps', voice: 'whirs' },
  clinger: { gait: 'squelching', voice: 'whimpers' },
  brain: { voice: 'whispers' },
  eye: { gait: 'fluttering', voice: 'keens' },
  seep: { gait: 'oozing', voice: 'bubbles' },
  skipper: { gait: 'splashing', voice: 'croaks' },
  gazer: { gait: 'gliding', voice: 'sings' },
  slayer: { gait: 'slow tread', voice: 'chants' },
  citizen: { gait: 'shuffling', voice: 'mutters' },
  serpent: { gait: 'slithering', voice: 'hisses' },
  ivy: { voice: 'rustles' },
  kraken: { gait: 'sloshing', voice: 'moans' },
  hive: { voice: 'drones' },
  warden: { gait: 'rolling wheels', voice: 'creaks' },
};
const mannerOf = (subject: string) => MANNERS[subject as CreatureName];

const OPENINGS: Record<string, string> = { portcullis: 'rattles up', gate: 'creaks open', trapdoor: 'drops open' };
const CLOSINGS: Record<string, string> = { portcullis: 'crashes down', gate: 'slams', trapdoor: 'bangs shut' };
const WRECKS: Record<string, string> = { brick: 'A wall falls', timber: 'Timber splinters', crate: 'A crate bursts' };

/** The player's own doings have no words: they tell nothing new, and would crowd out what does. */
const WORDS: Record<Happening['kind'], string | ((subject: string, voice: string) => string | undefined) | undefined> =
  {
    footstep: undefined,
    wait: undefined,
    bump: undefined,
    take: undefined,
    drink: undefined,
    swing: undefined,
    shoot: undefined,
    throw: undefined,
    push: undefined,
    undo: undefined,
    restart: undefined,
    refusal: (reason) => (reason === 'locked' ? 'A lock rattles' : undefined),
    harm: 'You cry out',
    threat: (kind) => (kind ? `${kind} is about to attack` : 'Danger is close'),
    land: 'A bomb lands',
    fizzle: 'A fuse goes out',
    blast: 'A bomb goes off',
    tick: (timer) => (timer === 'bomb' ? 'A fuse hisses' : 'A timer ticks'),
    button: 'A button clicks',
    unlock: 'A lock turns',
    secret: 'A wall grinds away',
    spikes: 'Spikes spring',
    teleport: 'A teleporter chimes',
    fill: 'A crate drops in',
    lever: 'A lever clanks',
    'plate-down': 'A plate sinks',
    'plate-up': 'A plate rises',
    'door-open': (door) => `${door} ${OPENINGS[door]}`,
    'door-close': (door) => `${door} ${CLOSINGS[door]}`,
    smash: (stuff) => WRECKS[stuff],
    voice: (kind, voice) => `${kind} ${mannerOf(voice).voice}`,
    sleep: (kind) => `${kind} stirs in its sleep`,
    trail: (kind) => `${kind}'s wisp chimes`,
    move: (kind, voice) => `${kind}'s ${mannerOf(voice).gait}`,
    bonk: (kind) => `${kind} bonks`,
    // Its strike follows within a blink.
    windup: undefined,
    strike: (kind) => `${kind} strikes`,
    hook: (kind) => `${kind}'s hook sweeps`,
    spawn: (kind, voice) => `${kind} ${voice === 'hive' ? 'hatches a brood' : 'grows'}`,
    wake: (kind) => `${kind} wakes`,
    beam: (kind) => `${kind}'s beam sears`,
    charge: (kind) => `${kind} takes aim`,
    fire: (kind) => `${kind} fires`,
    glance: (kind) => `A blow glances off the ${kind}`,
    hurt: (kind) => `${kind} is hurt`,
    death: (kind) => `${kind} dies`,
    fall: (kind) => `${kind} falls`,
    unseal: 'The way out opens',
    won: 'Bells ring out',
    lost: 'A bell tolls',
  };

const UNDERFOOT = 0.25;

function wordsFor(happening: Happening): string | undefined {
  const { kind, subject, guise } = happening;
  const wording = WORDS[kind];
  const words = typeof wording === 'function' ? wording(guise?.title ?? subject, voiceOf(happening)) : wording;
  return words?.replace(/^./, (initial) => initial.toUpperCase());
}

/** What is in earshot in one frame, the most important first. Of many alike, only the nearest is told. */
export function captionsOf(happenings: readonly Happening[], eye: Position): Caption[] {
  const heard = happenings.flatMap(withCompanion).flatMap((happening) => {
    const hearing = hearingOf(happening, eye);
    const words = hearing && wordsFor(happening);
    return hearing && words ? [{ ...hearing, words }] : [];
  });
  const captions = new Map<string, Caption>();
  for (const { words, at } of heard.sort((a, b) => b.priority - a.priority)) {
    const bearing = at && distance(eye, at) > UNDERFOOT ? compassBearing(eye, at) : undefined;
    if (!captions.has(words)) captions.set(words, { words, bearing });
  }
  return [...captions.values()];
}
