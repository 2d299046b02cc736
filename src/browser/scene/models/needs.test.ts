import { existsSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { propsOf } from '../../../core/content/themes';
import { commands, levelFile, RUNS } from '../../../core/sim/testing/arbitrary-level';
import { watch } from '../../../core/view/testing/viewer';
import { inTheme, modelsOf } from './needs';

test('all that a level shows is loaded, and all that is loaded exists', () => {
  const property = fc.property(levelFile, commands, (file, moves) => {
    const viewer = watch(file);
    const shown = new Set();
    for (const move of moves) {
      const { figures, props, held } = viewer.play(move).pass(140).view;
      for (const { model } of [...figures, ...props, ...(held ? [held] : [])])
        shown.add(inTheme(model, viewer.view.level));
    }
    const loaded = modelsOf(viewer.view.level);
    expect([...shown].filter((model) => !loaded.has(model))).toEqual([]);
    expect([...loaded].filter((model) => !existsSync(`assets/models/${model}.model`))).toEqual([]);
  });
  fc.assert(property, { ...RUNS, numRuns: RUNS.numRuns / 2 });
});

test('a bare room loads only its fittings', () => {
  expect(modelsOf(watch({ map: '@.', weapons: 'none' }).view.level)).toEqual(new Set(propsOf('crypt')));
});
