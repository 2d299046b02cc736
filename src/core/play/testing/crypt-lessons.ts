import { expect } from 'vitest';
import type { Chapter } from './lesson';

export const CRYPT: Chapter = {
  theme: 'crypt',
  lessons: {
    '01-the-escort': { teaches: ['chaser', 'pit', 'door', 'plate'], needs: ['left', 'right'] },
    '02-the-gatehouse': {
      teaches: ['lever', 'crate'],
      needs: ['lever', 'plate', 'crate'],
      shows: ({ all }) => expect(all('fill')).toHaveLength(1),
    },
    '03-the-well': { hinders: ['chaser'] },
    '04-three-bridges': {
      needs: ['chaser'],
      shows: ({ all }) => expect(all('wait')).not.toEqual([]),
    },
    '05-the-ossuary': {
      teaches: ['key', 'button', 'secret'],
      needs: ['key', 'button'],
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
      needs: ['trapdoor'],
      shows: ({ deaths }) => expect(deaths).toEqual(Array(5).fill('chaser by drop')),
    },
  },
};
