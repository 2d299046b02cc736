import { describe, expect, test } from 'vitest';
import { CREATURES } from '../../core/content/creatures';
import { TERRAINS } from '../../core/content/terrain';
import { UNBREAKABLE } from '../../core/sim/tile';
import { cueAt } from '../../core/view/cue';
import { choose, RULES, soundFor } from './choice';
import { nextTake, SOUND_NAMES, urlOf } from './library';
import { Mood } from './mood';

const EYE = { x: 100, y: 100 };
const middling = () => 0.5;
const east = (cells) => ({ x: EYE.x + cells, y: EYE.y });
const step = (at, subject = 'chaser', weight = 1) => cueAt('move', at, { subject, weight });

const creatures = CREATURES.map(({ name }) => name);
const doors = ['gate', 'portcullis'];
const SUBJECTS = {
  footstep: TERRAINS.filter((terrain) => !terrain.strength && !terrain.pit).map(({ name }) => name),
  smash: ['crate', ...TERRAINS.filter(({ strength }) => strength < UNBREAKABLE).map(({ name }) => name)],
  'door-open': doors,
  'door-close': doors,
  move: creatures,
  bonk: creatures,
  windup: creatures,
  strike: creatures,
  voice: creatures,
};
// The compiler sees to it that RULES has every kind of cue.
const happenings = Object.keys(RULES).flatMap((kind) => (SUBJECTS[kind] ?? ['']).map((subject) => [kind, subject]));

describe('the library', () => {
  test.each(happenings)('has a sound for %s %s', (kind, subject) => {
    expect(urlOf(soundFor(kind, subject))).toMatch(/\.mp3/);
  });

  test('holds nothing that is never played, and shares no sound between two subjects', () => {
    const loops = new Mood(middling).loops.map(([sound]) => sound);
    const played = [...happenings.map(([kind, subject]) => soundFor(kind, subject)), ...loops, 'focus', 'confirm'];
    expect(played.sort()).toEqual(SOUND_NAMES.toSorted());
  });

  test('offers every take but the last one played', () => {
    expect([0, 0.25, 0.5, 0.999].map((draw) => nextTake('footstep', 2, () => draw))).toEqual([3, 4, 0, 1]);
    expect(nextTake('lever', 0, middling)).toBe(0);
  });
});

describe('choosing', () => {
  test("the player's own sounds have no place; a creature's have its place and fade with distance", () => {
    expect(choose([cueAt('footstep', EYE, { subject: 'low roof' })], EYE, middling)).toEqual([
      { sound: 'footstep-low-roof', gain: 1, rate: 1, priority: RULES.footstep.importance },
    ]);
    const [near, far] = [1, 10].map((cells) => choose([step(east(cells))], EYE, middling)[0]);
    expect(near).toMatchObject({ sound: 'move-chaser', gain: 1, at: east(1) });
    expect(far).toMatchObject({ gain: 0.25, at: east(10) });
  });

  test('a door is heard from across the map, and a step is not', () => {
    const cues = [step(east(300)), cueAt('door-open', east(300), { subject: 'portcullis' })];
    expect(choose(cues, EYE, middling)).toMatchObject([{ sound: 'door-open-portcullis', gain: 0.25 }]);
  });

  test('of a thousand steps, the nearest three are played, after a blow', () => {
    const crowd = Array.from({ length: 1000 }, (_, index) => step(east(21 - (index % 20))));
    const plays = choose([...crowd, cueAt('strike', east(2), { subject: 'hulk', weight: 2 })], EYE, middling);
    expect(plays.map(({ sound, at }) => `${sound} ${at.x - EYE.x}`)).toEqual([
      'strike-hulk 2',
      'move-chaser 2',
      'move-chaser 3',
      'move-chaser 4',
    ]);
  });

  test('two alike that bonk make one clang, and two unlike make both of theirs', () => {
    const bonk = (subject, weight) => cueAt('bonk', east(3), { subject, weight });
    expect(choose([bonk('chaser', 1), bonk('chaser', 1)], EYE, middling)).toHaveLength(1);
    expect(choose([bonk('chaser', 1), bonk('hulk', 2)], EYE, middling)).toHaveLength(2);
  });

  test('an outsize creature sounds deeper, and what is in tune stays so', () => {
    const rateOf = (cue, random) => choose([cue], EYE, random)[0].rate;
    expect(rateOf(step(east(9), 'hulk', 2), middling)).toBe(1);
    expect(rateOf(step(east(9), 'hulk', 8), middling)).toBeCloseTo(Math.SQRT1_2);
    expect(rateOf(cueAt('lever', east(1)), () => 0)).toBeLessThan(1);
    expect(rateOf(cueAt('won', EYE), () => 0)).toBe(1);
  });
});
