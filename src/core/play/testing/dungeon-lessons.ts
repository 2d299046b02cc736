import { expect } from 'vitest';
import { terrainOf } from '../../content/terrain';
import type { Lessons, Replay } from './replay';

export const DUNGEON_LESSONS: Lessons = {
  '09-the-larder': ({ all, kindOf, deaths }) => {
    expect(deaths).toEqual(expect.arrayContaining(['roach by sword', 'eye by sword', 'golem by sword']));
    expect(all('hurt').map(kindOf)).toEqual(['golem', 'golem']);
    expect(all('unlock')).toHaveLength(1);
  },
  '10-the-counting-house': ({ all, deaths }) => {
    expect(all('button')).toHaveLength(2);
    expect(deaths).toEqual(['chaser by drop']);
  },
  '11-the-cistern': ({ level, turns, kindOf, deaths }) => {
    const brainWakes = turns.findIndex((events) => events.some((e) => e.kind === 'wake' && kindOf(e) === 'brain'));
    const pensEmpty = turns.findIndex((events) =>
      events.some((e) => e.kind === 'move' && !level.creatures[e.creature].asleep),
    );
    expect(pensEmpty).toBe(brainWakes);
    const firstShot = turns.find((events) => events.some(({ kind }) => kind === 'shoot'));
    expect(firstShot?.filter(({ kind }) => kind === 'death')).toHaveLength(3);
    expect(deaths).toContain('brain by bolt');
  },
  '12-the-powder-store': ({ all, kindOf, deaths }) => {
    expect(deaths).toEqual(['hulk by blast', 'chaser by spikes', 'chaser by spikes']);
    expect(all('sleep').map(kindOf)).toContain('golem');
  },
};

/** Words for what a solution meets: creatures that wake, items taken, events, terrain, the goal and wall text. */
export const featuresOf = ({ level, events, all, kindOf, deaths }: Replay) => [
  ...all('wake').map(kindOf),
  ...all('take').map(({ item }) => level.items[item].name),
  ...events.map(({ kind }) => `event ${kind}`),
  ...Array.from(new Set(level.tiles), (tile) => terrainOf(tile).name),
  ...deaths,
  `goal ${level.goal}`,
  ...(level.plaques.length > 0 ? ['plaque'] : []),
];
