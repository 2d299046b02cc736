import { expect, test } from 'vitest';
import { MOST_VOICES, Voices } from './voices';

function fullOf(priorityOf) {
  const stopped = [];
  const voices = new Voices(({ name }) => stopped.push(name));
  const offer = (name, priority, start) =>
    voices.offer(priority, start, () => ({ name, priority, start, length: 1000 }));
  for (let index = 0; index < MOST_VOICES; index++) offer(index, priorityOf(index), 0);
  return { stopped, offer, namesAt: (now) => voices.at(now).map(({ name }) => name) };
}

test('when all voices are taken, a lesser sound is dropped', () => {
  const { stopped, offer, namesAt } = fullOf(() => 2);
  offer('lesser', 1, 10);
  expect(namesAt(10)).not.toContain('lesser');
  expect(stopped).toEqual([]);
});

test('a greater sound takes the place of the least', () => {
  const { stopped, offer, namesAt } = fullOf((index) => (index === 5 ? 1 : 2));
  offer('greater', 3, 10);
  expect(stopped).toEqual([5]);
  expect(namesAt(10)).toContain('greater');
  expect(namesAt(10)).toHaveLength(MOST_VOICES);
});

test('an echo gives way to a fresh sound, and one that has ended needs no stopping', () => {
  const { stopped, offer, namesAt } = fullOf(() => 2);
  offer('fresh', 1, 600);
  offer('later', 0.1, 1000);
  expect(stopped).toEqual([0]);
  expect(namesAt(1000)).toEqual(['fresh', 'later']);
});
