import { expect, test } from 'vitest';
import { cueAt } from '../../core/view/cue';
import { Mood } from './mood';

const EYE = { x: 0, y: 0 };
const FRAME_MS = 50;
const creatureAt = (x, model = 'chaser', size = 1) => ({ x, y: 0, model, size });

function pass(mood, seconds, creatures, cues = []) {
  const voices = mood.advance(EYE, creatures, cues, 0);
  for (let time = 0; time < seconds * 1000; time += FRAME_MS)
    voices.push(...mood.advance(EYE, creatures, [], FRAME_MS));
  const gains = Object.fromEntries(mood.loops.map(([sound, gain]) => [sound, Number(gain.toFixed(2))]));
  return { voices, gains };
}
const fresh = () => new Mood(() => 0.5);

test('the music gains a pulse as a hunter nears, strings when it is close, and loses both when it is gone', () => {
  const mood = fresh();
  expect(pass(mood, 5, [creatureAt(15)]).gains).toMatchObject({ 'music-calm': 1, 'music-hunted': 0 });
  expect(pass(mood, 5, [creatureAt(5.8)]).gains).toMatchObject({ 'music-hunted': 1, 'music-cornered': 0 });
  expect(pass(mood, 5, [creatureAt(15), creatureAt(2)]).gains['music-cornered']).toBe(1);
  expect(pass(mood, 0.5, []).gains['music-hunted']).toBe(1);
  expect(pass(mood, 20, []).gains).toMatchObject({ 'music-hunted': 0, 'music-cornered': 0 });
});

test('a large body is as near as its edge', () => {
  expect(pass(fresh(), 5, [creatureAt(8, 'colossus', 8)]).gains).toEqual(pass(fresh(), 5, [creatureAt(4.5)]).gains);
});

test.each([
  ['lost', (mood) => pass(mood, 0, [], [cueAt('undo', EYE)])],
  ['lost', (mood) => pass(mood, 0, [], [cueAt('restart', EYE)])],
  ['won', (mood) => mood.beginLevel()],
])('a game %s leaves only the room tone, until play goes on', (ending, goOn) => {
  const mood = fresh();
  const creatures = [creatureAt(1)];
  pass(mood, 5, creatures);
  expect(pass(mood, 15, creatures, [cueAt(ending, EYE)])).toEqual({
    voices: [],
    gains: { 'room-tone': 1, 'music-calm': 0, 'music-hunted': 0, 'music-cornered': 0 },
  });
  goOn(mood);
  expect(pass(mood, 5, creatures).gains['music-cornered']).toBe(1);
});

test('creatures nearby speak now and then, no more often in a crowd, and far ones never', () => {
  const { voices } = pass(fresh(), 60, [creatureAt(20), creatureAt(4, 'hulk', 2)]);
  expect(voices).toEqual(Array(10).fill({ kind: 'voice', subject: 'hulk', weight: 2, x: 4, y: 0 }));
  expect(pass(fresh(), 60, Array(100).fill(creatureAt(4))).voices).toHaveLength(10);
  expect(pass(fresh(), 60, [creatureAt(20)]).voices).toEqual([]);
});
