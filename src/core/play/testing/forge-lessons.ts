import { expect } from 'vitest';
import type { Chapter } from './lesson';

export const FORGE: Chapter = {
  theme: 'forge',
  lessons: {
    '11-the-larder': {
      teaches: ['sword', 'roach', 'eye'],
      needs: ['sword', 'key'],
      shows: ({ deaths }) => expect(new Set(deaths)).toEqual(new Set(['roach by sword', 'eye by sword'])),
    },
    '12-pig-iron': { teaches: ['golem'], needs: ['sow', 'boar'] },
    '13-against-the-grain': { teaches: ['arrow', 'construct'], needs: ['arrow'], hinders: ['construct'] },
    '14-the-hanger-on': {
      teaches: ['clinger'],
      needs: ['clinger'],
      shows: ({ all, kindOf }) => expect(all('bonk').map(kindOf)).toContain('clinger'),
    },
    '15-the-counting-house': {
      teaches: ['spikes', 'teleporter'],
      needs: ['teleporter', 'button'],
      shows: ({ all }) => expect([all('button').length, all('teleport').length]).toEqual([2, 1]),
    },
    '16-a-turn-about-the-room': {
      teaches: ['gazer'],
      needs: ['gazer'],
      shows: ({ all }) => expect(all('beam')).not.toEqual([]),
    },
    // Only the player can keep a citizen from a step.
    '17-out-of-step': {
      teaches: ['citizen'],
      needs: ['citizen'],
      shows: ({ turns, all }) => expect(all('move')).toHaveLength(2 * (turns.length - 1) - 5),
    },
    '18-the-foreman': { teaches: ['brain'], needs: ['brain', 'sword', 'golem'] },
    '19-three-birds': {
      teaches: ['crossbow'],
      needs: ['crossbow'],
      shows: ({ all, deaths }) => expect([all('shoot').length, deaths.length]).toEqual([1, 3]),
    },
    '20-the-great-forge': {
      needs: ['teleporter', 'key'],
      shows: ({ all, deaths, kindOf }) => {
        expect(deaths).toContain('brain by bolt');
        expect(all('teleport').map(kindOf)).toEqual(['clinger']);
        expect(all('unlock')).toHaveLength(1);
      },
    },
  },
};
