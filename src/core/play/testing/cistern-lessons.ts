import { expect } from 'vitest';
import { lacking } from './features';
import { type Chapter, fewestTurns, NEVER } from './lesson';

export const CISTERN: Chapter = {
  theme: 'cistern',
  isDraft: true,
  lessons: {
    '31-rising-damp': { teaches: ['seep'], hinders: ['seep'] },
    '32-ducks-and-drakes': {
      teaches: ['water', 'skipper'],
      needs: ['teleporter'],
      shows: ({ level, all }) => {
        expect(all('fill')).toHaveLength(1);
        expect(fewestTurns(lacking(lacking(level, 'teleporter'), 'skipper'))).toBeLessThan(NEVER);
      },
    },
    '33-by-hook-or-by-crook': {
      teaches: ['slayer'],
      needs: ['slayer'],
      shows: ({ deaths }) => expect(deaths).toEqual(['brain by hook']),
    },
    '34-at-arms-length': {
      teaches: ['kraken'],
      needs: ['sword'],
      shows: ({ level, all, deaths }) => {
        const { at = 0, size } = level.creatures[0];
        expect(all('hurt').filter((wound) => level.grid.gap(wound.at, at, size) > 0)).toHaveLength(4);
        expect(deaths).toContain('kraken by sword');
      },
    },
    '35-the-cistern': {
      shows: ({ turns, deaths }) => {
        const firstShot = turns.find((events) => events.some(({ kind }) => kind === 'shoot'));
        expect(firstShot?.filter(({ kind }) => kind === 'death')).toHaveLength(3);
        expect(deaths).toContain('brain by bolt');
      },
    },
    '40-the-mountain-comes': {
      needs: ['colossus'],
      shows: ({ level, all }) => {
        expect(level.creatures.map(({ size }) => size)).toEqual([8]);
        expect(all('smash').length).toBeGreaterThan(12);
      },
    },
  },
};
