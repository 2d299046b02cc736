import { expect, test } from 'vitest';
import { cueAt } from '../../core/view/cue';
import { Mood } from './mood';

const EYE = { x: 0, y: 0 };
const FRAME_MS = 50;
const creatureAt = (x, details) => ({ x, y: 0, gap: x - 0.5, subject: 'chaser', weight: 1, ...details });

function pass(mood, seconds, creatures, cues = []) {
  const voices = mood.advance(creatures, cues, 0);
  for (let time = 0; time < seconds * 1000; time += FRAME_MS) voices.push(...mood.advance(creatures, [], FRAME_MS));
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

test.each(['isAsleep', 'isHarmless'])('a creature that %s leaves the music calm', (state) => {
  expect(pass(fresh(), 5, [creatureAt(1, { [state]: true })]).gains).toEqual(pass(fresh(), 5, []).gains);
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

test('the nearer creatures speak now and then, and no more often in a crowd', () => {
  const { voices } = pass(fresh(), 60, [creatureAt(9), creatureAt(4, { subject: 'hulk', weight: 2 })]);
  expect(voices).toEqual(Array(10).fill({ kind: 'voice', subject: 'hulk', weight: 2, x: 4, y: 0 }));
  expect(pass(fresh(), 60, Array(100).fill(creatureAt(4))).voices).toHaveLength(10);
  expect(pass(fresh(), 60, []).voices).toEqual([]);
});

test('a sleeper only breathes', () => {
  expect(pass(fresh(), 5, [creatureAt(4, { isAsleep: true })]).voices).toMatchObject([{ kind: 'sleep' }]);
});
