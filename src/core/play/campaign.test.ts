import { describe, expect, test } from 'vitest';
import { terrainOf } from '../content/terrain';
import { parseLevel } from '../formats/level-file';
import type { Command } from '../sim/command';
import { opposite, rotate } from '../sim/direction';
import type { EventOf, GameEvent } from '../sim/events';
import type { Level } from '../sim/level';
import { begin, step } from '../sim/step';
import { WALL } from '../sim/tile';
import { mismatches, playMoves } from './scenario';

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

function replay(level: Level, solution: readonly Command[]) {
  const state = begin(level);
  const turns = solution.map((command) => step(state, command).events);
  const all = <Kind extends GameEvent['kind']>(kind: Kind) =>
    turns.flat().filter((event): event is EventOf<Kind> => event.kind === kind);
  const kindOf = ({ creature }: { creature: number }) => level.creatures[creature].kind.name;
  return { level, solution, state, turns, all, kindOf };
}

const mirror = (command: Command): Command =>
  command.verb !== 'wait' && command.direction % 2 === 1
    ? { ...command, direction: opposite(command.direction) }
    : command;

/** What each level's solution must show. */
const LESSONS: Record<string, (play: ReturnType<typeof replay>) => void> = {
  '01-the-escort': ({ all }) => {
    expect(new Set(all('step').map(({ direction }) => direction)).size).toBeGreaterThanOrEqual(3);
  },
  '02-the-gatehouse': ({ level, all }) => {
    const workedBy = all('door').map(({ door }) => {
      if (level.doors[door].byHand) return 'hand';
      return level.doors[door].plates.length > 0 ? 'plate' : 'lever';
    });
    expect(new Set(workedBy)).toEqual(new Set(['hand', 'lever', 'plate']));
    expect(all('fill')).toHaveLength(1);
  },
  // The room is symmetrical, so only the guard's facing tells left from right.
  '03-the-well': ({ level, solution }) => {
    expect(playMoves(level, solution.map(mirror)).outcome.status).not.toBe('won');
  },
  '04-three-bridges': ({ all }) => {
    expect(all('wait')).not.toEqual([]);
  },
  '05-the-rivals': ({ turns }) => {
    const lastFullTurn = turns[turns.length - 2];
    expect(lastFullTurn.filter(({ kind }) => kind === 'bonk')).toHaveLength(2);
  },
  '06-the-needles-eye': ({ level, all, kindOf }) => {
    const narrow = all('step').filter(({ from, direction }) =>
      [1, -1].every((quarters) => level.tiles[level.grid.next(from, rotate(direction, quarters))] & WALL),
    );
    expect(narrow).not.toEqual([]);
    expect(all('move').map(kindOf)).toContain('hulk');
  },
  '07-the-boarded-shrine': ({ all, kindOf }) => {
    const trodden = all('step').map(({ from }) => from);
    const breaches = all('smash').filter(({ at }) => trodden.includes(at));
    expect(breaches.map(kindOf)).toContain('hulk');
  },
  '08-the-colossus': ({ all, kindOf }) => {
    const bricks = all('smash').filter(({ was }) => terrainOf(was).name === 'brick');
    expect(bricks.map(kindOf)).toContain('colossus');
    expect(all('bonk').map(kindOf)).toContain('colossus');
  },
};

test('every level has a lesson and every lesson a level', () => {
  expect(CAMPAIGN.map(({ file }) => file)).toEqual(Object.keys(LESSONS));
});

describe.each(CAMPAIGN)('$file', ({ file, level, solution, tests }) => {
  test('has an intro and tests of its own', () => {
    expect(level.setting.intro).toBeTruthy();
    expect(tests).not.toEqual([]);
  });

  test('its solution wins with no heart lost and no command refused', () => {
    const { state, all } = replay(level, solution);
    expect(state.status).toBe('won');
    expect(state.hearts).toBe(level.hearts);
    expect(all('refused')).toEqual([]);
  });

  test('its solution shows its lesson', () => LESSONS[file](replay(level, solution)));

  test.each(tests)('$name', ({ moves, expect: expectation }) => {
    expect(mismatches(expectation, playMoves(level, moves).outcome)).toEqual([]);
  });
});
