import { expect } from 'vitest';
import type { Command } from '../../sim/command';
import { opposite } from '../../sim/direction';
import { playMoves } from '../scenario';
import type { Chapter } from './lesson';

const mirror = (command: Command): Command =>
  command.verb !== 'wait' && command.direction % 2 === 1
    ? { ...command, direction: opposite(command.direction) }
    : command;

export const CRYPT: Chapter = {
  theme: 'crypt',
  lessons: {
    '01-the-escort': {
      teaches: ['chaser', 'pit'],
      shows: ({ all }) => expect(new Set(all('step').map(({ direction }) => direction)).size).toBeGreaterThanOrEqual(3),
    },
    '02-the-gatehouse': {
      teaches: ['door', 'lever', 'plate', 'crate'],
      needs: ['lever', 'plate', 'crate'],
      shows: ({ all }) => expect(all('fill')).toHaveLength(1),
    },
    // The room is symmetrical, so only the guard's facing tells left from right.
    '03-the-well': {
      shows: ({ level, solution }) => expect(playMoves(level, solution.map(mirror)).outcome.status).not.toBe('won'),
    },
    '04-three-bridges': {
      needs: ['chaser'],
      shows: ({ all }) => expect(all('wait')).not.toEqual([]),
    },
    '05-the-ossuary': {
      teaches: ['key', 'button', 'secret'],
      shows: ({ all }) =>
        expect([all('unlock'), all('fill'), all('button')].map(({ length }) => length)).toEqual([2, 1, 1]),
    },
    '06-the-rivals': {
      needs: ['left', 'right'],
      shows: ({ turns }) => expect(turns.at(-2)?.filter(({ kind }) => kind === 'bonk')).toHaveLength(2),
    },
    '07-the-sentry-box': { needs: ['box', 'sentry'] },
    '08-burnt-bridges': { teaches: ['trapdoor'], needs: ['trapdoor'] },
    '09-dead-weight': {
      needs: ['head', 'foot'],
      shows: ({ turns }) => expect(turns.at(-2)?.filter(({ kind }) => kind === 'bonk')).toHaveLength(2),
    },
    '10-last-post': {
      shows: ({ deaths }) => expect(deaths).toEqual(Array(5).fill('chaser by drop')),
    },
  },
};
