import { describe, expect, test } from 'vitest';
import { parseLevel } from '../formats/level-file';
import type { Command } from '../sim/command';
import { costsHeart } from '../sim/events';
import { playBot } from '../solver/bot';
import { mismatches, playMoves } from './scenario';
import { CISTERN } from './testing/cistern-lessons';
import { CRYPT } from './testing/crypt-lessons';
import { featuresOf, lacking } from './testing/features';
import { FORGE } from './testing/forge-lessons';
import { GARDEN } from './testing/garden-lessons';
import { fewestTurns, NEVER } from './testing/lesson';
import { replay } from './testing/replay';

const CHAPTERS = [CRYPT, FORGE, GARDEN, CISTERN];
const LEVELS_A_CHAPTER = 10;
/** The first levels teach the controls, so the bot may win them. */
const GENTLE_LEVELS = 3;
const FLOOR_SIDE = 24;

const FILES = import.meta.glob<string>('../../../assets/campaign/*.yaml', {
  query: '?raw',
  import: 'default',
  eager: true,
});
const CAMPAIGN = Object.entries(FILES).map(([path, text]) => {
  const file = path.replace(/^.*\/|\.yaml$/g, '');
  const number = Number.parseInt(file, 10);
  const chapter = CHAPTERS[Math.floor((number - 1) / LEVELS_A_CHAPTER)];
  const lesson = chapter.lessons[file] ?? {};
  return { file, number, chapter, lesson, solution: [] as readonly Command[], ...parseLevel(text) };
});

describe.each(CHAPTERS)('the $theme chapter', (chapter) => {
  const levels = CAMPAIGN.filter((entry) => entry.chapter === chapter);

  test('has a lesson for every level, and a level for every lesson', () => {
    expect(levels.map(({ file }) => file)).toEqual(Object.keys(chapter.lessons));
  });

  test('has ten levels, all in its theme', () => {
    expect(levels.map(({ level }) => level.setting.theme)).toEqual(Array(LEVELS_A_CHAPTER).fill(chapter.theme));
  });

  test('has two floors to explore', () => {
    const floors = levels.filter(({ level: { grid } }) => Math.min(grid.width, grid.height) >= FLOOR_SIDE);
    expect(floors.length).toBeGreaterThanOrEqual(2);
  });

  test('hides three relics', () => {
    const relics = levels.flatMap(({ level }) => level.items.filter(({ name }) => name === 'relic'));
    expect(relics.length).toBeGreaterThanOrEqual(3);
  });
});

describe.each(CAMPAIGN)('$file', ({ number, lesson, level, solution, tests }) => {
  const { teaches = [], needs = [], hinders = [], shows } = lesson;

  test('its solution wins with no heart lost and no command refused', () => {
    const { state, events, all } = replay(level, solution);
    expect(state.status).toBe('won');
    expect(events.filter(costsHeart)).toEqual([]);
    expect(all('refused')).toEqual([]);
  });

  test.each(tests)('$name', ({ moves, expect: expectation }) => {
    expect(mismatches(expectation, playMoves(level, moves).outcome)).toEqual([]);
  });

  test.each(needs)('it cannot be won with no %s', (name) => {
    expect(fewestTurns(lacking(level, name))).toBe(NEVER);
  });

  test.each(hinders)('it is won far sooner with no %s', (name) => {
    expect(fewestTurns(lacking(level, name))).toBeLessThanOrEqual((2 * solution.length) / 3);
  });

  if (shows) test('its solution shows its lesson', () => shows(replay(level, solution)));

  test('it has something that it needs or that hinders it', () => expect([...needs, ...hinders]).not.toEqual([]));

  test('it has an intro, wall text and tests of its own', () => {
    expect(level.setting.intro).toBeTruthy();
    expect(level.plaques).not.toEqual([]);
    expect(tests).not.toEqual([]);
  });

  test('it teaches all that is new in it', () => {
    const known = CAMPAIGN.filter((other) => other.number < number).flatMap(({ lesson }) => lesson.teaches ?? []);
    const fresh = [...featuresOf(level)].filter((feature) => !known.includes(feature));
    expect(fresh.sort()).toEqual(teaches.toSorted());
  });

  if (number > GENTLE_LEVELS) {
    test('the bot does not win it', () => expect(['killed', 'stuck', 'no way']).toContain(playBot(level).outcome));
  }

  const relics = level.items.filter(({ name }) => name === 'relic').length;
  if (relics > 0) {
    test('one of its tests wins with every relic and no heart lost', () => {
      const wins = tests
        .map(({ moves }) => replay(level, moves))
        .filter(({ state, events }) => state.status === 'won' && !events.some(costsHeart));
      const found = wins.map(({ all }) => all('take').filter(({ item }) => level.items[item].name === 'relic').length);
      expect(found).toContain(relics);
    });
  }
});
