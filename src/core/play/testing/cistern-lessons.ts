import { expect } from 'vitest';
import { lacking } from './features';
import { type Chapter, fewestTurns, NEVER } from './lesson';

export const CISTERN: Chapter = {
  theme: 'cistern',
  lessons: {
    '31-ducks-and-drakes': {
      teaches: ['skipper'],
      needs: ['teleporter', 'crate'],
      hinders: ['skipper'],
    },
    '32-rising-damp': { teaches: ['seep'], hinders: ['seep'] },
    '33-at-arms-length': {
      teaches: ['kraken'],
      needs: ['sword'],
      hinders: ['kraken'],
      shows: ({ level, all, deaths }) => {
        const { at = 0, size } = level.creatures[0];
        expect(all('hurt').filter((wound) => level.grid.gap(wound.at, at, size) > 0)).toHaveLength(4);
        expect(deaths).toContain('kraken by sword');
      },
    },
    '34-the-cistern': {
      needs: ['crossbow'],
      shows: ({ turns, deaths }) => {
        const firstShot = turns.find((events) => events.some(({ kind }) => kind === 'shoot'));
        expect(firstShot?.filter(({ kind }) => kind === 'death')).toHaveLength(3);
        expect(deaths).toContain('brain by bolt');
      },
    },
    '35-by-hook-or-by-crook': {
      teaches: ['slayer'],
      needs: ['slayer'],
      shows: ({ deaths }) => expect(deaths).toEqual(['brain by hook']),
    },
    '36-losing-the-thread': {
      needs: ['wicket'],
      shows: ({ level }) => expect(fewestTurns(['wicket', 'slayer'].reduce(lacking, level))).toBeLessThan(NEVER),
    },
    '37-the-devil-and-the-deep': { hinders: ['seep', 'skipper'] },
    '38-friendly-fire': {
      needs: ['warden'],
      hinders: ['kraken'],
      shows: ({ deaths }) => expect(deaths).toContain('kraken by shot'),
    },
    '39-the-water-clock': {
      needs: ['crate', 'lever'],
      shows: ({ level, all, kindOf }) => {
        expect(all('lever')).toHaveLength(level.levers.length);
        expect(all('hook').map(kindOf)).toContain('slayer');
      },
    },
    '40-the-mountain-comes': {
      needs: ['king', 'trapdoor'],
      shows: ({ level, all, deaths }) => {
        expect(level.creatures.map(({ size }) => size)).toEqual([7]);
        expect(all('smash').length).toBeGreaterThan(24);
        expect(deaths).toEqual(['colossus by drop']);
      },
    },
  },
};
