import { expect, test } from 'vitest';
import { Cache } from './cache';

const held = (cache, keys) => keys.filter((key) => cache.get(key));

test('a full cache forgets its oldest entries, and no more than it must', () => {
  const cache = new Cache(({ floats }) => floats);
  for (const key of 'abcd') cache.set(key, { floats: 5_000_000 });
  expect(held(cache, [...'abcd'])).toEqual(['c', 'd']);
});

test('an entry that is built again counts once', () => {
  const cache = new Cache(({ floats }) => floats);
  for (const key of 'abbb') cache.set(key, { floats: 5_000_000 });
  expect(held(cache, [...'ab'])).toEqual(['a', 'b']);
});
