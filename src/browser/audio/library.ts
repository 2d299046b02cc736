import TAKES from '../../../assets/sounds/takes.json';

export type SoundName = keyof typeof TAKES;

export const isSound = (name: string): name is SoundName => Object.hasOwn(TAKES, name);
export const SOUND_NAMES = Object.keys(TAKES).filter(isSound);

/** Where each variant lies in the sound's file, in milliseconds. */
export const takesOf = (sound: SoundName): readonly { start: number; length: number }[] => TAKES[sound];

/** Any take but the last one played: a repeat is what gives a recording away. */
export function nextTake(sound: SoundName, last: number, random: () => number): number {
  const count = takesOf(sound).length;
  return (last + 1 + Math.floor(random() * (count - 1))) % count;
}
