import { expect, test } from 'vitest';
import { cueAt } from '../../core/view/cue';
import { Mood } from './mood';

const EYE = { x: 0, y: 0 };
const FRAME_MS = 50;
const creatureAt = (x, details) => ({ x, y: 0, gap: x - 0.5, subject: 'chaser', weight: 1, ...details });

function pass(mood, seconds, creatures, cues = []) {
  const voices = mood.advance(creatures, cues, 0);
  for (let time = 0; time < seconds * 1000; time += FRAME_MS) voices.push(...mood.advance(creatures, [], FRAME_MS));
  return { voices, heat: mood.heat, gain: mood.musicGain };
}
const fresh = () => new Mood(() => 0.5);

test('the music tightens and swells as a hunter nears, and eases only a while after it is gone', () => {
  const mood = fresh();
  const stages = [15, 5.8, 2].map((x) => pass(mood, 5, [creatureAt(15), creatureAt(x)]));
  expect(stages.map(({ heat }) => heat)).toEqual(['calm', 'hunted', 'cornered']);
  expect(stages[2].gain).toBeGreaterThan(stages[0].gain);
  expect([0.5, 2, 20].map((seconds) => pass(mood, seconds, []).heat)).toEqual(['cornered', 'hunted', 'calm']);
});

test('a hunter that paces at the edge of the chase does not turn it on and off', () => {
  const mood = fresh();
  expect([9.5, 8.5, 9.5, 8.5].map((x) => pass(mood, 10, [creatureAt(x)]).heat)).toEqual([
    'calm',
    'hunted',
    'hunted',
    'hunted',
  ]);
});

test.each(['isAsleep', 'isHarmless'])('a creature that %s leaves the music calm', (state) => {
  expect(pass(fresh(), 5, [creatureAt(1, { [state]: true })]).heat).toBe('calm');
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
    heat: 'calm',
    gain: 0,
  });
  goOn(mood);
  expect(pass(mood, 5, creatures)).toMatchObject({ heat: 'cornered', gain: expect.closeTo(1) });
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
