import fc from 'fast-check';
import { expect, test } from 'vitest';
import { readLevel } from '../formats/level-file';
import { History } from '../play/history';
import { WAIT } from './command';
import { hashState } from './hash';
import { hunter } from './hunter/hunter';
import { choiceDirection, STAY } from './kind';
import { reportOf } from './report';
import { begin, foresee, step, wasRefused } from './step';
import { commands, levelFile, RUNS } from './testing/arbitrary-level';
import { plainChoice } from './testing/plain-search';
import { obstacleStrength } from './tile';

const holds = (name, ...rest) => test(name, { timeout: 600_000 }, () => fc.assert(fc.property(...rest), RUNS));

/** The state at the start and after each command. It is one object, changed in place. */
function* statesOf(file, moves) {
  const state = begin(readLevel(file).level);
  yield state;
  for (const command of moves) {
    step(state, command);
    yield state;
  }
}
const traceOf = (file, moves) => Array.from(statesOf(file, moves), (state) => [hashState(state), reportOf(state)]);
const huntersOf = ({ level }) => [...level.creatures.keys()].filter((i) => level.creatures[i].kind.mover === hunter);

holds('a replay gives the same hashes, whatever was foreseen on the way', levelFile, commands, (file, moves) => {
  const foreseeing = Array.from(statesOf(file, moves), (state, i) => {
    foresee(state, moves[(i * 7) % moves.length]);
    return [hashState(state), reportOf(state)];
  });
  expect(foreseeing).toEqual(traceOf(file, moves));
});

const shuffled = levelFile.chain((file) =>
  fc.shuffledSubarray(file.things, { minLength: file.things.length }).map((things) => [file, { ...file, things }]),
);
holds('shuffling the things changes nothing', shuffled, commands, ([file, other], moves) => {
  expect(traceOf(other, moves)).toEqual(traceOf(file, moves));
});

holds('undo restores each hash, and play goes on the same from there', levelFile, commands, (file, moves) => {
  const history = new History(readLevel(file).level);
  const hashes = [hashState(history.state)];
  const playAll = () =>
    moves.flatMap((command) => (wasRefused(history.play(command, 0)) ? [] : [hashState(history.state)]));
  hashes.push(...playAll());
  if (history.restart(0)) {
    expect(hashState(history.state)).toBe(hashes[0]);
    history.undo();
  }
  for (const hash of hashes.toReversed()) {
    expect(hashState(history.state)).toBe(hash);
    history.undo();
  }
  expect(playAll()).toEqual(hashes.slice(1));
});

holds('a refused command changes nothing, and any other passes one turn', levelFile, commands, (file, moves) => {
  const state = begin(readLevel(file).level);
  for (const command of moves) {
    const [hash, turn] = [hashState(state), state.turn];
    const isRefused = step(state, command).events.some(({ kind }) => kind === 'refused');
    expect([hashState(state) === hash, state.turn]).toEqual([isRefused, isRefused ? turn : turn + 1]);
  }
});

holds('bodies never overlap each other, the player, a wall or a crate', levelFile, commands, (file, moves) => {
  for (const state of statesOf(file, moves)) {
    const bodies = state.level.creatures.map(({ size }, i) => state.grid.square(state.bodies.placeOf(i), size));
    const cells = [state.player, ...bodies.flat()];
    expect(new Set(cells).size).toBe(cells.length);
    expect(cells.filter((cell) => obstacleStrength(state.tiles[cell]) > 0)).toEqual([]);
    expect(bodies.map((body) => body.map((cell) => state.bodies.occupant(cell)))).toEqual(
      bodies.map((body, i) => body.map(() => i)),
    );
  }
});

holds('after a wait, every hunter has tried what it faced', levelFile, commands, (file, moves) => {
  for (const state of statesOf(file, moves)) {
    if (state.status !== 'playing') return;
    const hunters = huntersOf(state);
    const choices = hunters.map((i) => hunter.choose(state, i));
    const tried = foresee(state, WAIT).filter((event) => hunters.includes(event.creature) && 'direction' in event);
    expect(tried.map(({ direction }) => direction)).toEqual(
      tried.map(({ creature }) => state.bodies.facingOf(creature)),
    );
    hunters.forEach((i, n) => {
      if (choices[n] !== STAY) expect(choiceDirection(choices[n])).toBe(state.bodies.facingOf(i));
    });
  }
});

holds('the shared flood picks what a plain search for each hunter picks', levelFile, commands, (file, moves) => {
  for (const state of statesOf(file, moves.slice(0, 8))) {
    const hunters = huntersOf(state);
    expect(hunters.map((i) => hunter.choose(state, i))).toEqual(hunters.map((i) => plainChoice(state, i)));
  }
});

test('the random levels raise every kind of event, so that the laws are tried on them all', { timeout: 60_000 }, () => {
  const raised = new Set();
  for (const [file, moves] of fc.sample(fc.tuple(levelFile, commands), { ...RUNS, numRuns: 150 })) {
    const state = begin(readLevel(file).level);
    for (const command of moves) for (const { kind } of step(state, command).events) raised.add(kind);
  }
  expect([...raised]).toEqual(
    expect.arrayContaining(['move', 'bonk', 'strike', 'smash', 'push', 'door', 'plate', 'lever']),
  );
});
