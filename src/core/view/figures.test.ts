import fc from 'fast-check';
import { expect, test } from 'vitest';
import { commands, levelFile, RUNS } from '../sim/testing/arbitrary-level';
import { WATER_LEVEL } from './figure';
import { centreOf } from './places';
import { passage, watch } from './testing/viewer';
import { BLOW_MS } from './timing';

test('however fast the keys come, the view settles on what the simulation holds', () => {
  const pauses = fc.infiniteStream(fc.constantFrom(0, 10, 60, 200));
  const property = fc.property(levelFile, commands, pauses, (file, moves, pause) => {
    const viewer = watch(file);
    for (const [i, move] of moves.entries()) (i % 7 === 6 ? viewer.undo() : viewer.play(move)).pass(pause.next().value);
    const { view, game } = viewer.pass(2800);
    const { grid, bodies, level, player } = game.state;
    const present = [...level.creatures.keys()].filter((creature) => bodies.isPresent(creature));
    expect(view.eye).toEqual(centreOf(grid, player));
    expect(view.figures.map(({ creature, x, y }) => ({ creature, x, y }))).toEqual(
      present.map((creature) => ({
        creature,
        ...centreOf(grid, bodies.placeOf(creature), level.creatures[creature].size),
      })),
    );
  });
  fc.assert(property, { ...RUNS, numRuns: Math.ceil(RUNS.numRuns / 3) });
});

test('a step glides between its cells', () => {
  const viewer = passage([{ kind: 'roach', at: [0, 0] }])
    .play('.')
    .pass(120);
  expect(viewer.figures('roach')).toMatchObject([{ clip: 'step', y: expect.closeTo(1, 0) }]);
  expect(viewer.pass(400).figures('roach')).toMatchObject([{ clip: 'idle', y: 1.5 }]);
});

test('a wound flashes when the blow lands, and not before', () => {
  const viewer = passage([{ kind: 'golem', at: [0, 5] }]).play('an');
  expect(viewer.pass(BLOW_MS.sword - 20).figures('golem')[0].flash).toBe(0);
  expect(viewer.pass(40).figures('golem')[0].flash).toBeGreaterThan(0.8);
  expect(viewer.pass(600).figures('golem')).toMatchObject([{ flash: 0, wounds: 1 }]);
});

test('the dead lie, sink and go', () => {
  const viewer = passage([{ kind: 'roach', at: [0, 5] }]).play('an');
  expect(viewer.pass(900).figures('roach')).toMatchObject([{ clip: 'death', phase: 1, lift: 0, isDead: true }]);
  expect(viewer.pass(1000).figures('roach')[0].lift).toBeLessThan(0);
  expect(viewer.pass(600).figures('roach')).toEqual([]);
});

test('an undone death leaves no corpse', () => {
  const viewer = passage([{ kind: 'roach', at: [0, 5] }])
    .play('an')
    .pass(400);
  expect(viewer.undo().pass(50).figures('roach')).toMatchObject([{ isDead: false }]);
});

test('a wisp rises as it is laid', () => {
  const viewer = passage([{ kind: 'slayer', at: [0, 0] }])
    .play('.')
    .pass(50);
  expect(viewer.figures('wisp')).toMatchObject([{ clip: 'rise', whole: 0 }]);
});

test('a swimmer lies at the level of the water', () => {
  const viewer = watch({ map: '~.@', things: [{ kind: 'skipper', at: [0, 0] }] });
  expect(viewer.figures('skipper')[0].lift).toBe(WATER_LEVEL);
});

test('a large body is shown as soon as its near side could be seen', () => {
  const map = [...Array(30).fill('.'.repeat(8)), '@.......'].join('\n');
  const viewer = watch({ map, things: [{ kind: 'hulk', at: [0, 1], size: 8 }] });
  expect(viewer.figures('hulk')).toMatchObject([{ scale: 4, heightScale: 4 }]);
});
