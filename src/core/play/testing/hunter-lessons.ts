import { expect } from 'vitest';
import { terrainOf } from '../../content/terrain';
import type { Command } from '../../sim/command';
import { opposite, rotate } from '../../sim/direction';
import { WALL } from '../../sim/tile';
import { playMoves } from '../scenario';
import type { Lessons } from './replay';

const mirror = (command: Command): Command =>
  command.verb !== 'wait' && command.direction % 2 === 1
    ? { ...command, direction: opposite(command.direction) }
    : command;

export const HUNTER_LESSONS: Lessons = {
  '01-the-escort': ({ all }) => {
    expect(new Set(all('step').map(({ direction }) => direction)).size).toBeGreaterThanOrEqual(3);
  },
  '02-the-gatehouse': ({ level, all }) => {
    const workedBy = all('door').map(({ door }) => {
      if (level.doors[door].unwired) return 'hand';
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
