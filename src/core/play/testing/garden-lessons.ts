import { expect } from 'vitest';
import { terrainOf } from '../../content/terrain';
import { PIT } from '../../sim/tile';
import { lacking } from './features';
import { type Chapter, fewestTurns, NEVER } from './lesson';

export const GARDEN: Chapter = {
  theme: 'ruin',
  lessons: {
    '21-the-needles-eye': { teaches: ['hulk'], hinders: ['hulk'] },
    '22-the-boarded-shrine': { needs: ['hulk'] },
    '23-no-turning-back': {
      teaches: ['serpent'],
      needs: ['door'],
      hinders: ['serpent'],
      shows: ({ deaths }) => expect(deaths).toContain('serpent by trapped'),
    },
    '24-one-good-cut': {
      teaches: ['ivy'],
      needs: ['crossbow'],
      shows: ({ level, deaths }) => {
        expect(deaths).toContain('shoot by cut');
        expect(fewestTurns(['crossbow', 'ivy'].reduce(lacking, level))).toBeLessThan(NEVER);
      },
    },
    '25-the-powder-store': {
      teaches: ['bombs', 'rough'],
      needs: ['bombs'],
      shows: ({ deaths }) => expect(deaths).toEqual(['hulk by blast', 'chaser by spikes', 'chaser by spikes']),
    },
    '26-many-feet': {
      teaches: ['hive'],
      needs: ['hive'],
      shows: ({ level, all }) => expect(all('spawn')).toHaveLength(level.plates.length),
    },
    '27-the-line-of-fire': {
      teaches: ['warden', 'water'],
      needs: ['warden'],
      shows: ({ all }) => expect(all('smash')).toHaveLength(2),
    },
    '28-stepping-stones': {
      needs: ['hulk'],
      shows: ({ level, all }) => expect(all('move').filter(({ from }) => level.tiles[from] & PIT)).not.toEqual([]),
    },
    '29-the-kings-maze': { needs: ['hulk'] },
    '30-the-colossus': {
      teaches: ['colossus'],
      needs: ['colossus', 'hulk'],
      shows: ({ all, kindOf }) => {
        const bricks = all('smash').filter(({ was }) => terrainOf(was).name === 'brick');
        expect(bricks.map(kindOf)).toContain('colossus');
        expect(all('bonk').map(kindOf)).toContain('colossus');
      },
    },
  },
};
