import { expect, test } from 'vitest';
import { routineAt } from './routine';

function clipsOf(...has) {
  const clips = Array.from({ length: 120 }, (_, i) => routineAt(i * 100, (clip) => has.includes(clip)).clip);
  return clips.filter((clip, i) => clip !== clips[i - 1]);
}

test('a creature on show rests between its step and each of its blows, and plays no clip that it lacks', () => {
  expect(clipsOf('step', 'strike')).toEqual(['idle', 'step', 'idle', 'strike', 'idle', 'step', 'idle']);
  expect(clipsOf('beam').slice(0, 4)).toEqual(['idle', 'beam', 'idle', 'beam']);
  expect(clipsOf()).toEqual(['idle']);
});
