import { describe, expect, test } from 'vitest';
import { CREATURES } from '../../../core/content/creatures';
import { readLevel } from '../../../core/formats/level-file';
import { mismatches, playMoves } from '../../../core/play/scenario';
import { diagramOf, figuresOf } from './entries';

describe.each(CREATURES.map(({ name }) => name))('the diagram of the %s', (name) => {
  const { level, scenes } = diagramOf(name);

  test('is of that kind, and each scene shows what its caption says', () => {
    expect(level.creatures[0].kind.name).toBe(name);
    expect(level.setting.mapped).toBe(true);
    expect(scenes.length).toBeGreaterThan(1);
    for (const scene of scenes) {
      const { outcome } = playMoves(level, scene.moves);
      expect(mismatches(scene.expect, outcome), scene.name).toEqual([]);
      expect(outcome.turn, 'no move is refused').toBe(scene.moves.length);
      expect(scenes.at(-1).moves.slice(0, scene.moves.length)).toEqual(scene.moves);
    }
  });
});

test('figures are those of a creature that a level has not changed', () => {
  const { health, damage, size } = readLevel({ map: '@..\n...', things: [{ kind: 'hulk', at: [1, 0] }] }).level
    .creatures[0];
  expect(figuresOf(diagramOf('hulk'))).toEqual({ health, damage, size });
  expect(figuresOf(diagramOf('kraken'))).toEqual({ health: 5, damage: 1, size: 2 });
  expect(figuresOf(diagramOf('serpent'))).toEqual({ health: 4, damage: 1, size: 1, cells: 5 });
});
