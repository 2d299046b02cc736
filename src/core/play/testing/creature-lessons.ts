import { expect } from 'vitest';
import type { Level } from '../../sim/level';
import type { Lessons } from './replay';
import { shortestWin } from './shortest-win';

const NEVER = Number.POSITIVE_INFINITY;

const without = (level: Level, name: string): Level => ({
  ...level,
  creatures: level.creatures.filter(({ ordinal }, creature) => level.creatures[creature - ordinal].kind.name !== name),
});

const unarmed = (level: Level): Level => ({ ...level, pack: { ...level.pack, sword: 0, crossbow: 0 } });

export const CREATURE_LESSONS: Lessons = {
  '13-rising-damp': ({ level }) => {
    expect(shortestWin(level)).toBeGreaterThan(2 * shortestWin(without(level, 'seep')));
  },
  '14-ducks-and-drakes': ({ level, all }) => {
    expect(all('fill')).toHaveLength(1);
    expect(shortestWin({ ...level, teleporters: new Map() })).toBe(NEVER);
    expect(shortestWin(without({ ...level, teleporters: new Map() }, 'skipper'))).toBeLessThan(NEVER);
  },
  '15-a-turn-about-the-room': ({ level, all }) => {
    expect(all('beam')).not.toEqual([]);
    expect(shortestWin(without(level, 'gazer'))).toBe(NEVER);
  },
  '16-by-hook-or-by-crook': ({ level, deaths }) => {
    expect(deaths).toEqual(['brain by hook']);
    expect(shortestWin(without(level, 'slayer'))).toBe(NEVER);
  },
  // Only the player can keep a citizen from a step.
  '17-out-of-step': ({ level, turns, all }) => {
    expect(all('move').length).toBe(2 * (turns.length - 1) - 3);
    expect(shortestWin(without(level, 'citizen'))).toBe(NEVER);
  },
  '18-no-turning-back': ({ level, solution, deaths }) => {
    expect(deaths).toContain('serpent by trapped');
    expect(solution.length).toBeGreaterThan(3 * shortestWin(without(level, 'serpent')));
  },
  '19-one-good-cut': ({ level, deaths }) => {
    expect(deaths).toContain('shoot by cut');
    expect(shortestWin(unarmed(level))).toBe(NEVER);
    expect(shortestWin(without(unarmed(level), 'ivy'))).toBeLessThan(NEVER);
  },
  '20-at-arms-length': ({ level, all, deaths }) => {
    const { at = 0, size } = level.creatures[0];
    expect(all('hurt').filter((wound) => level.grid.gap(wound.at, at, size) > 0)).toHaveLength(4);
    expect(deaths).toContain('kraken by sword');
    expect(shortestWin(unarmed(level))).toBe(NEVER);
  },
  '21-many-feet': ({ level, all }) => {
    expect(all('spawn')).toHaveLength(level.plates.length);
    expect(shortestWin(without(level, 'hive'))).toBe(NEVER);
  },
  '22-the-line-of-fire': ({ level, all }) => {
    expect(all('smash')).toHaveLength(2);
    expect(shortestWin(without(level, 'warden'))).toBe(NEVER);
  },
  '23-the-mountain-comes': ({ level, all }) => {
    expect(level.creatures.map(({ size }) => size)).toEqual([8]);
    expect(all('smash').length).toBeGreaterThan(12);
    expect(shortestWin(without(level, 'colossus'))).toBe(NEVER);
  },
};
