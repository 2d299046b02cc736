import { expect, test } from 'vitest';
import { readLevel } from '../../formats/level-file';
import { Game } from '../../play/game';
import { COMMANDS, WAIT } from '../../sim/command';
import { commands, levelFile } from '../../sim/testing/arbitrary-level';
import { holds } from '../../sim/testing/holds';
import { Mirror, needsScout } from './scout';

/** A game whose scout works only when it is told to. */
function scouted(level) {
  const game = new Game(level);
  const mirror = new Mirror(level, game.state.words.slice());
  let listener = (_report) => {};
  game.view.foresight.employ({
    send(errand, hear) {
      mirror.take(errand);
      listener = hear;
    },
  });
  const work = () => {
    for (let report = mirror.next(); report; report = mirror.next()) listener(report);
  };
  return { game, mirror, work };
}

holds('a scout foresees what the game would, through undo, redo and restart', levelFile, commands, (file, moves) => {
  const { level } = readLevel(file);
  const { game, work } = scouted(level);
  const alone = new Game(level);
  // Creatures act in no order, so their events come in any.
  const sorted = (list) => list.map((each) => JSON.stringify(each)).sort();
  const costOf = ({ harms, ...cost }) => [cost, sorted(harms)];
  const outlookOf = ({ view }) => [sorted(view.marks), COMMANDS.map((command) => costOf(view.foresight.of(command)))];
  moves.slice(0, 8).forEach((move, turn) => {
    for (const each of [game, alone]) {
      if (turn === 2 || turn === 7) each.undo(turn * 1000);
      else if (turn === 3) each.redo(turn * 1000);
      else if (turn === 6) each.restart(0, turn * 1000);
      else each.play(move, 0, turn * 1000);
      each.view.advance(turn * 1000 + 500, 0);
    }
    if (turn !== 4 && turn !== 7) return;
    work();
    expect(outlookOf(game)).toEqual(outlookOf(alone));
  });
});

const corridor = (length, ...places) =>
  readLevel({ map: '@'.padEnd(length, '.'), things: places.map((x) => ({ kind: 'chaser', at: [x, 0] })) }).level;

test('with a scout the game makes no trial, until the scout is let go', () => {
  const { view } = scouted(corridor(9, 1)).game;
  view.advance(0, 0);
  expect(view.foresight.of(WAIT).verdict).toBe('pending');
  view.foresight.employ();
  view.advance(1, 0);
  expect(view.foresight.of(WAIT).verdict).toBe('danger');
});

test('signs of waiting show only once the scout is late', () => {
  const { game } = scouted(corridor(9, 8));
  game.play(WAIT, 0, 1000);
  const waitingAt = (now) => {
    game.view.advance(now, 0);
    return [game.view.marks.length, game.view.foresight.tolls.length];
  };
  expect([1100, 1200].map(waitingAt)).toEqual([
    [0, 0],
    [5, 1],
  ]);
});

test('a report leaves out the steps of those far away', () => {
  const { events } = scouted(corridor(60, 5, 50)).mirror.next();
  expect(events.filter(({ kind }) => kind === 'move').map(({ creature }) => creature)).toEqual([0]);
});

test('only a large level with creatures, or a crowded one, needs a scout', () => {
  const map = ['@'.padEnd(100, '.'), ...Array(99).fill('.'.repeat(100))].join('\n');
  const large = (things) => readLevel({ map, things }).level;
  const crowd = Array.from({ length: 150 }, (_, i) => i + 1);
  const levels = [corridor(60, 5), large([]), large([{ kind: 'roach', at: [9, 9] }]), corridor(200, ...crowd)];
  expect(levels.map(needsScout)).toEqual([false, false, true, true]);
});
