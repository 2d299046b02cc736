import { expect, test } from 'vitest';
import { costsHeart } from '../../sim/events';
import { begin, step } from '../../sim/step';
import { parseCommands } from '../commands';
import { readLevel } from '../level-file';
import { packOf } from './testing/packs';

function played(creature, map, moves) {
  const pack = packOf(`name: a\ncreatures: { b: ${creature} }`);
  const state = begin(readLevel({ packs: 'a', map, legend: { B: { kind: 'a/b' } } }, [pack]).level);
  const events = parseCommands(moves).flatMap((command) => step(state, command).events);
  return { state, events, young: state.bodies.isPresent(1) ? state.grid.point(state.bodies.placeOf(1)) : undefined };
}

test('young that live in water are on no leash', () => {
  const nest = '{ like: hive, young: skipper, every: 1, brood: 1 }';
  expect(played(nest, 'B.~~~~~~~~@\n..', '.......').young).toEqual([8, 0]);
});

test('young that live in walls are born only on the map', () => {
  const nest = '{ like: hive, young: seep, every: 1, brood: 1 }';
  expect(played(nest, 'B..@\n....', '.').young).toBeUndefined();
  expect(played(nest, 'B.#@\n....', '.').young).toEqual([2, 0]);
});

test('a strike of no damage is not taken for harm', () => {
  const { state, events } = played('{ like: chaser, damage: 0 }', 'B@', '.');
  expect(events.map(({ kind }) => kind)).toContain('strike');
  expect([state.hearts, events.some(costsHeart)]).toEqual([3, false]);
});
