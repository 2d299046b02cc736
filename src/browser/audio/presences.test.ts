import { expect, test } from 'vitest';
import { readLevel } from '../../core/formats/level-file';
import { WAIT } from '../../core/sim/command';
import { directionOf } from '../../core/sim/direction';
import { begin, step } from '../../core/sim/step';
import { View } from '../../core/view/view';
import { presencesOf } from './presences';
import { Trails } from './trails';

const EAST = directionOf('east');

/** The player is at the west end of a long hall. */
function hallWith(...things) {
  const { level } = readLevel({ map: [`@${'.'.repeat(19)}`, '.'.repeat(20), '.'.repeat(20)].join('\n'), things });
  const state = begin(level);
  const view = new View(state);
  let now = 0;
  view.advance(now, EAST);
  function play(command) {
    view.show(step(state, command), now);
    for (let frame = 0; frame < 8; frame++) {
      now += 50;
      view.advance(now, EAST);
    }
  }
  return { level, view, play, heard: () => presencesOf(level, view.figures, view.eye) };
}

test('a body of many parts is heard once, at its nearest part, by the name of its whole', () => {
  const { heard } = hallWith({ kind: 'serpent', at: [8, 0], tail: 'www', asleep: true });
  expect(heard()).toEqual([
    { subject: 'serpent', weight: 1, x: 5.5, y: 0.5, gap: 4.5, isAsleep: true, isHarmless: false },
  ]);
});

test('a large body is as near as its edge, a far one is not heard, and a harmless one is known for it', () => {
  const { heard } = hallWith(
    { kind: 'colossus', at: [12, 0] },
    { kind: 'roach', at: [16, 0] },
    { kind: 'clinger', at: [3, 0] },
  );
  expect(heard()).toMatchObject([
    { subject: 'colossus', gap: expect.closeTo(11.5, 0), isHarmless: false },
    { subject: 'clinger', isHarmless: true },
  ]);
});

test('the dead are silent while they still lie in view', () => {
  const { view, play, heard } = hallWith({ kind: 'roach', at: [1, 0] });
  expect(heard()).toHaveLength(1);
  play({ verb: 'sword', direction: EAST });
  expect(view.figures).toMatchObject([{ isDead: true }]);
  expect(heard()).toEqual([]);
});

test("a slayer's wisp chimes once at each cell that it gains, and the slayer is heard where it stands", () => {
  const { level, view, play, heard } = hallWith({ kind: 'slayer', at: [9, 0] });
  const trails = new Trails(level);
  for (const x of [8.5, 7.5, 6.5]) {
    play(WAIT);
    expect(trails.advance(view.figures)).toMatchObject([{ kind: 'trail', subject: 'slayer', x }]);
    expect(trails.advance(view.figures)).toEqual([]);
  }
  expect(heard()).toMatchObject([{ subject: 'slayer', x: 9.5 }]);
});
