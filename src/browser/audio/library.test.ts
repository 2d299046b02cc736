import { expect, test } from 'vitest';
import { CREATURES } from '../../core/content/creatures';
import { BAR_SECONDS, MUSIC_PARTS, musicSound } from '../../core/content/music';
import { soundFor } from './choice';
import { nextTake, SOUND_NAMES } from './library';
import { acts, actsOf, others } from './testing/happenings';
import { urlOf } from './urls';

const THEMES = Object.keys(BAR_SECONDS);

test.each(CREATURES)('the $name has a sound of its own for all that it does', (species) => {
  const own = SOUND_NAMES.filter((sound) => sound.endsWith(`-${species.name}`));
  const needed = actsOf(species).map((act) => `${act}-${species.name}`);
  expect(own.sort()).toEqual(needed.sort());
});

test.each(others)('there is a sound for %s %s', (kind, subject) => {
  for (const theme of THEMES) expect(urlOf(soundFor(kind, subject, theme))).toMatch(/\.mp3/);
});

test('there is nothing that is never played, and no sound shared between two subjects', () => {
  const cued = (theme) => [...acts, ...others].map(([kind, subject]) => soundFor(kind, subject, theme));
  expect(new Set(cued('crypt')).size).toBe(cued('crypt').length);
  const played = THEMES.flatMap((theme) => [
    ...cued(theme),
    ...[...MUSIC_PARTS, 'echo'].map((part) => musicSound(part, theme)),
    ...SOUND_NAMES.filter((sound) => sound.match(`^stray-.+-${theme}$`)),
    `bed-${theme}`,
  ]);
  expect(new Set([...played, 'focus', 'confirm'])).toEqual(new Set(SOUND_NAMES));
});

test('every take but the last one played is offered', () => {
  expect([0, 0.2, 0.4, 0.6, 0.999].map((draw) => nextTake('footstep-crypt', 2, () => draw))).toEqual([3, 4, 5, 0, 1]);
  expect(nextTake('lever', 0, () => 0.5)).toBe(0);
});
