import { describe, expect, test } from 'vitest';
import { ITEMS } from '../content/items';
import { parseLevel } from '../formats/level-file';
import type { Command } from '../sim/command';
import { costsHeart } from '../sim/events';
import { GOALS } from '../sim/level';
import { mismatches, playMoves } from './scenario';
import { CREATURE_LESSONS } from './testing/creature-lessons';
import { DUNGEON_LESSONS, featuresOf } from './testing/dungeon-lessons';
import { HUNTER_LESSONS } from './testing/hunter-lessons';
import { replay } from './testing/replay';

const FILES = import.meta.glob<string>('../../../assets/levels/*.yaml', {
  query: '?raw',
  import: 'default',
  eager: true,
});
const CAMPAIGN = Object.entries(FILES).map(([path, text]) => ({
  file: path.replace(/^.*\/|\.yaml$/g, ''),
  solution: [] as readonly Command[],
  ...parseLevel(text),
}));
const LESSONS = { ...HUNTER_LESSONS, ...DUNGEON_LESSONS, ...CREATURE_LESSONS };

test('every level has a lesson and every lesson a level', () => {
  expect(CAMPAIGN.map(({ file }) => file)).toEqual(Object.keys(LESSONS));
});

describe.each(CAMPAIGN)('$file', ({ file, level, solution, tests }) => {
  test('has an intro and tests of its own', () => {
    expect(level.setting.intro).toBeTruthy();
    expect(tests).not.toEqual([]);
  });

  test('its solution wins with no heart lost and no command refused', () => {
    const { state, events, all } = replay(level, solution);
    expect(state.status).toBe('won');
    expect(events.filter(costsHeart)).toEqual([]);
    expect(all('refused')).toEqual([]);
  });

  test('its solution shows its lesson', () => LESSONS[file](replay(level, solution)));

  test.each(tests)('$name', ({ moves, expect: expectation }) => {
    expect(mismatches(expectation, playMoves(level, moves).outcome)).toEqual([]);
  });
});

describe('the dungeons', () => {
  const dungeons = CAMPAIGN.filter(({ file }) => file in DUNGEON_LESSONS);

  test.each(dungeons)('$file has a secret, and its solution finds every item', ({ level, solution }) => {
    const { all } = replay(level, solution);
    expect(all('secret')).not.toEqual([]);
    expect(all('take')).toHaveLength(level.items.length);
  });

  test('between them use every beeliner, item, mechanism and goal, and beat hunters in three ways', () => {
    const used = new Set(dungeons.flatMap(({ level, solution }) => featuresOf(replay(level, solution))));
    const wanted = [
      ...['golem', 'roach', 'construct', 'clinger', 'brain', 'eye'],
      ...ITEMS.map(({ name }) => name),
      ...['sleep', 'swing', 'throw', 'shoot', 'button', 'trapdoor', 'teleport', 'unlock', 'secret', 'bonk'].map(
        (kind) => `event ${kind}`,
      ),
      ...['spikes', 'stairs', 'water', 'rough', 'plaque'],
      ...GOALS.map((goal) => `goal ${goal}`),
      ...['chaser by drop', 'hulk by blast', 'chaser by spikes'],
    ];
    expect(wanted.filter((feature) => !used.has(feature))).toEqual([]);
  });
});
