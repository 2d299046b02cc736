import { expect } from 'vitest';
import { terrainOf } from '../../content/terrain';
import { rotate } from '../../sim/direction';
import { WALL } from '../../sim/tile';
import { lacking } from './features';
import { type Chapter, fewestTurns, NEVER } from './lesson';

export const GARDEN: Chapter = {
  theme: 'ruin',
  isDraft: true,
  lessons: {
    '21-the-needles-eye': {
      teaches: ['hulk'],
      shows: ({ level, all, kindOf }) => {
        const narrow = all('step').filter(({ from, direction }) =>
          [1, -1].every((quarters) => level.tiles[level.grid.next(from, rotate(direction, quarters))] & WALL),
        );
        expect(narrow).not.toEqual([]);
        expect(all('move').map(kindOf)).toContain('hulk');
      },
    },
    '22-the-boarded-shrine': {
      shows: ({ all, kindOf }) => {
        const trodden = all('step').map(({ from }) => from);
        const breaches = all('smash').filter(({ at }) => trodden.includes(at));
        expect(breaches.map(kindOf)).toContain('hulk');
      },
    },
    '23-the-colossus': {
      teaches: ['colossus'],
      shows: ({ all, kindOf }) => {
        const bricks = all('smash').filter(({ was }) => terrainOf(was).name === 'brick');
        expect(bricks.map(kindOf)).toContain('colossus');
        expect(all('bonk').map(kindOf)).toContain('colossus');
      },
    },
    '24-no-turning-back': {
      teaches: ['serpent'],
      hinders: ['serpent'],
      shows: ({ deaths }) => expect(deaths).toContain('serpent by trapped'),
    },
    '25-one-good-cut': {
      teaches: ['ivy'],
      needs: ['crossbow'],
      shows: ({ level, deaths }) => {
        expect(deaths).toContain('shoot by cut');
        expect(fewestTurns(lacking(lacking(level, 'crossbow'), 'ivy'))).toBeLessThan(NEVER);
      },
    },
    '26-many-feet': {
      teaches: ['hive'],
      needs: ['hive'],
      shows: ({ level, all }) => expect(all('spawn')).toHaveLength(level.plates.length),
    },
    '27-the-line-of-fire': {
      teaches: ['warden'],
      needs: ['warden'],
      shows: ({ all }) => expect(all('smash')).toHaveLength(2),
    },
    '28-the-powder-store': {
      teaches: ['bombs', 'rough'],
      shows: ({ deaths }) => expect(deaths).toEqual(['hulk by blast', 'chaser by spikes', 'chaser by spikes']),
    },
  },
};
