import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Controller } from '../control/controller';
import { printCommands } from '../formats/commands';
import { readLevel } from '../formats/level-file';
import { levelFile, RUNS } from '../sim/testing/arbitrary-level';
import { Game } from './game';
import { Routes } from './routes';
import { Travel } from './travel';

const FRAME_MS = 90;

function traveller(file) {
  const game = new Game(readLevel(file).level);
  const played = [];
  const times = [];
  const host = {
    play(command, facing, at) {
      played.push(command);
      times.push(at);
      game.play(command, facing, at);
    },
    isSafe: (command) => game.isSafe(command),
  };
  const controller = new Controller(host, 0, { stepMs: 180 });
  let now = 0;
  const routeTo = (cell) => new Routes(game.view, game.state.player).to(cell);
  const go = (cell, meanwhile = () => {}) => {
    const route = routeTo(cell);
    let halt = route ? undefined : { why: 'no way' };
    if (route) controller.follow(new Travel(game, route, (why) => (halt = why)));
    while (!halt) {
      now += FRAME_MS;
      controller.update(now);
      game.view.advance(now, controller.facing);
      meanwhile(now);
    }
    return halt;
  };
  const goTo = (x, y, meanwhile) => ({ ...go(game.level.grid.cell(x, y), meanwhile), moves: printCommands(played) });
  return { game, controller, played, times, go, goTo };
}

test('travel opens gates, goes round spikes and crates, and keeps the pace of a walk', () => {
  const things = [
    { kind: 'door', at: [0, 0], side: 'east' },
    { kind: 'crate', at: [3, 0] },
  ];
  const { goTo, times, controller } = traveller({ map: '@.^..\n#....', mapped: true, things });
  expect(goTo(4, 0)).toEqual({ why: 'arrived', moves: 'ue e s e e e n' });
  expect(times.slice(1).map((time, i) => time - times[i])).toEqual(Array(6).fill(180));
  expect(controller.facing).toBe(0);
});

test.each([
  ['fog', { map: '@#.\n.#.\n...' }],
  ['a secret wall', { map: '@?.', mapped: true }],
  ['an exit', { map: '@>.' }],
  ['an arrow', { map: '@..', things: [{ kind: 'arrow', at: [1, 0], facing: 'west' }] }],
  ['a lock', { map: '@..', things: [{ kind: 'door', at: [0, 0], side: 'east', locked: true }] }],
  ['a trapdoor that falls behind', { map: '@..', things: [{ kind: 'trapdoor', at: [1, 0] }] }],
])('no route leads through %s', (_, file) => {
  expect(traveller(file).goTo(2, 0)).toEqual({ why: 'no way', moves: '' });
});

test('a route may end on a teleporter', () => {
  const { goTo } = traveller({ map: '@..#.', things: [{ kind: 'teleporter', at: [2, 0], to: [4, 0] }] });
  expect(goTo(2, 0)).toEqual({ why: 'arrived', moves: 'e e' });
});

test('it stops before a step that would cost a heart', () => {
  expect(traveller({ map: '@..^' }).goTo(3, 0)).toEqual({ why: 'danger', moves: 'e e' });
});

test('it stops when a creature wakes, and when one comes into sight', () => {
  const sleeper = (at) => [{ kind: 'golem', at, asleep: true }];
  expect(traveller({ map: '@........', things: sleeper([8, 0]) }).goTo(7, 0)).toEqual({
    why: 'woken',
    creature: 'golem',
    moves: 'e e e e',
  });
  const map = `@......\n${'###.###\n'.repeat(8)}`;
  expect(traveller({ map, things: sleeper([3, 8]) }).goTo(6, 0)).toEqual({
    why: 'seen',
    creature: 'golem',
    moves: 'e e e',
  });
});

test('a key stops it, and plays nothing', () => {
  const { goTo, controller, played } = traveller({ map: '@......' });
  const pressLate = (now) => played.length === 2 && controller.press('wait', now);
  expect(goTo(6, 0, pressLate)).toEqual({ why: 'interrupted', moves: 'e e' });
});

test('north up, steps go by the compass and aim what follows', () => {
  const { controller, played } = traveller({ map: '...\n.@.\n...' });
  controller.isNorthUp = true;
  for (const action of ['right', 'forward', 'left', 'sword']) {
    controller.press(action, 0);
    controller.release(action, 0);
  }
  expect(printCommands(played)).toBe('e n w aw');
});

test('travel never costs a heart', () => {
  const seen = new Set();
  let steps = 0;
  fc.assert(
    fc.property(levelFile, fc.array(fc.nat(), { minLength: 6, maxLength: 6 }), (file, picks) => {
      const { game, go, played } = traveller(file);
      const { state, level } = game;
      for (const pick of picks) {
        const routes = new Routes(game.view, state.player);
        const targets = [...level.tiles.keys()].filter((cell) => routes.to(cell));
        if (targets.length > 0) seen.add(go(targets[pick % targets.length]).why);
        expect(state.hearts).toBe(level.hearts);
      }
      steps += played.length;
    }),
    RUNS,
  );
  expect([...seen]).toEqual(expect.arrayContaining(['arrived', 'danger', 'blocked']));
  expect(steps).toBeGreaterThan(RUNS.numRuns);
});
