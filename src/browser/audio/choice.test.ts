import { describe, expect, test } from 'vitest';
import { cueAt } from '../../core/view/cue';
import { choose, RULES } from './choice';

const EYE = { x: 100, y: 100 };
const middling = () => 0.5;
const east = (cells) => ({ x: EYE.x + cells, y: EYE.y });
const step = (at, subject = 'chaser', weight = 1) => cueAt('move', at, { subject, weight });

describe('choosing', () => {
  test("the player's own sounds have no place; a creature's have its place and fade with distance", () => {
    expect(choose([cueAt('footstep', EYE, { subject: 'low roof' })], EYE, 'crypt', middling)).toEqual([
      { sound: 'footstep-low-roof', gain: 1, rate: 1, priority: RULES.footstep.importance },
    ]);
    const [near, far] = [1, 10].map((cells) => choose([step(east(cells))], EYE, 'crypt', middling)[0]);
    expect(near).toMatchObject({ sound: 'move-chaser', gain: 1, at: east(1) });
    expect(far).toMatchObject({ gain: 0.25, at: east(10) });
  });

  test('a step on plain floor sounds as its theme does', () => {
    const soundIn = (theme) => choose([cueAt('footstep', EYE, { subject: 'floor' })], EYE, theme, middling)[0].sound;
    expect(['crypt', 'forge'].map(soundIn)).toEqual(['footstep-crypt', 'footstep-forge']);
  });

  test('a door is heard from across the map, and a step is not', () => {
    const cues = [step(east(300)), cueAt('door-open', east(300), { subject: 'portcullis' })];
    expect(choose(cues, EYE, 'crypt', middling)).toMatchObject([{ sound: 'door-open-portcullis', gain: 0.25 }]);
  });

  test('of a thousand steps, the nearest three are played, after a blow', () => {
    const crowd = Array.from({ length: 1000 }, (_, index) => step(east(21 - (index % 20))));
    const plays = choose([...crowd, cueAt('strike', east(2), { subject: 'hulk', weight: 2 })], EYE, 'crypt', middling);
    expect(plays.map(({ sound, at }) => `${sound} ${at.x - EYE.x}`)).toEqual([
      'strike-hulk 2',
      'move-chaser 2',
      'move-chaser 3',
      'move-chaser 4',
    ]);
  });

  test('two alike that bonk make one clang, and two unlike make both of theirs', () => {
    const bonk = (subject, weight) => cueAt('bonk', east(3), { subject, weight });
    expect(choose([bonk('chaser', 1), bonk('chaser', 1)], EYE, 'crypt', middling)).toHaveLength(1);
    expect(choose([bonk('chaser', 1), bonk('hulk', 2)], EYE, 'crypt', middling)).toHaveLength(2);
  });

  test('what falls cries out in its own voice', () => {
    const plays = choose([cueAt('fall', east(2), { subject: 'golem', weight: 1 })], EYE, 'crypt', middling);
    expect(plays.map(({ sound }) => sound)).toEqual(['fall', 'hurt-golem']);
  });

  test('a teleport across the map is heard where it ends', () => {
    const plays = choose([cueAt('teleport', east(300), { to: EYE })], EYE, 'crypt', middling);
    expect(plays).toMatchObject([{ sound: 'teleport', gain: 1, at: EYE }]);
  });

  test('an outsize creature sounds deeper, and what is in tune stays so', () => {
    const rateOf = (cue, random) => choose([cue], EYE, 'crypt', random)[0].rate;
    expect(rateOf(step(east(9), 'hulk', 2), middling)).toBe(1);
    expect(rateOf(step(east(9), 'hulk', 8), middling)).toBeCloseTo(Math.SQRT1_2);
    expect(rateOf(cueAt('lever', east(1)), () => 0)).toBeLessThan(1);
    expect(rateOf(cueAt('won', EYE), () => 0)).toBe(1);
  });
});
