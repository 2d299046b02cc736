import { expect, test, vi } from 'vitest';
import { Loader } from './loader';

test('a few load at a time, a failure frees its place, and a new list takes the place of what waits', async () => {
  const warn = vi.spyOn(console, 'warn').mockImplementation(() => {});
  const started = new Map();
  const loader = new Loader((sound) => new Promise((resolve, reject) => started.set(sound, { resolve, reject })));
  const order = () => [...started.keys()].join('');
  loader.want([...'abcde']);
  expect(order()).toBe('abc');

  started.get('b').reject('gone');
  await expect.poll(order).toBe('abcd');
  expect(warn).toHaveBeenCalledWith('The sound "b" did not load.', 'gone');

  loader.want([...'xy']);
  expect(order()).toBe('abcd');
  for (const sound of 'acd') started.get(sound).resolve();
  await expect.poll(order).toBe('abcdxy');
});
