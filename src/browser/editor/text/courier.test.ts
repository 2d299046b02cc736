import { afterEach, expect, test, vi } from 'vitest';
import { LevelDocument } from '../document';
import { Courier } from './courier';

afterEach(() => vi.useRealTimers());

function typing(start) {
  vi.useFakeTimers();
  const [document, stored] = [new LevelDocument(start), []];
  const courier = new Courier(document, { store: (text) => stored.push(text.slice(start.length)) });
  const type = (...ends) => {
    for (const end of ends) courier.carry(start + end, true);
  };
  return { document, courier, stored, type, typed: () => document.text.value.slice(start.length) };
}

test('a burst of typing is one step to undo, and a pause begins another', () => {
  const { document, type, typed } = typing('#');
  type('a', 'ab');
  vi.advanceTimersByTime(1000);
  type('abc', 'abcd');
  const seen = [typed()];
  for (; document.canUndo.value; seen.push(typed())) document.undo();
  expect(seen).toEqual(['abcd', 'ab', '']);
});

test('a long text is stored at each key, and read at a pause or when it is needed', () => {
  const { courier, stored, type, typed } = typing('#'.repeat(40_000));
  type('a', 'ab');
  expect([stored, typed()]).toEqual([['a', 'ab'], '']);
  vi.runAllTimers();
  expect(typed()).toBe('ab');
  type('abc');
  courier.endBurst();
  expect(typed()).toBe('abc');
});

test('typing that waits is not carried into another level', () => {
  const { document, type } = typing('#'.repeat(40_000));
  type('a');
  document.load('other');
  vi.runAllTimers();
  expect(document.text.value).toBe('other');
});
