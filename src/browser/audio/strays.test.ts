import { expect, test } from 'vitest';
import { BAR_SECONDS } from '../../core/content/music';
import { Strays } from './strays';
import { seeded } from './testing/seeded';

test.each(Object.keys(BAR_SECONDS))('stray sounds in the %s are its own, sparse, and come from all sides', (theme) => {
  const strays = new Strays(theme, seeded(1));
  const tenMinutes = Array.from({ length: 6000 }, () => strays.advance({ x: 0, y: 0 }, 100)).flat();
  const sounds = tenMinutes.map(({ sound }) => sound);
  expect(sounds.length).toSatisfy((count) => count > 50 && count < 100);
  expect([...new Set(sounds)]).toEqual(Array(3).fill(expect.stringMatching(`^stray-.+-${theme}$`)));
  expect(sounds.filter((sound, index) => sound === sounds[index - 1])).toEqual([]);
  expect(new Set(tenMinutes.map(({ at }) => `${at.x > 0} ${at.y > 0}`)).size).toBe(4);
});
