import fc from 'fast-check';
import { expect, test } from 'vitest';
import { CREATURES } from '../content/creatures';
import { readLevel } from '../formats/level-file';
import { History } from '../play/history';
import { NOBODY } from './bodies';
import { headingOf, STAY } from './choice';
import { WAIT } from './command';
import { EVENT_KINDS } from './events';
import { hasFooting } from './harm';
import { hashState } from './hash';
import { wholeOf } from './level';
import { hunter } from './movers/hunter/hunter';
import { reportOf } from './report';
import { begin, copyOf, foresee, step, wasRefused } from './step';
import { commands, levelFile, RUNS } from './testing/arbitrary-level';
import { holds, statesOf } from './testing/holds';
import { plainChoice } from './testing/plain-search';
import { FIXED, obstacleStrength } from './tile';

const traceOf = (file, moves) => Array.from(statesOf(file, moves), (state) => [hashState(state), reportOf(state)]);
const huntersOf = ({ level, bodies }) => bodies.census.actors.filter((i) => level.creatures[i].mover === hunter);
const presentOf = ({ level, bodies }) => [...level.creatures.keys()].filter((i) => bodies.isPresent(i));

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

holds('undo and redo restore each hash, and play goes on the same from there', levelFile, commands, (file, moves) => {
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
  for (const hash of hashes.slice(1)) expect(history.redo() && hashState(history.state)).toBe(hash);
  while (history.undo());
  expect(playAll()).toEqual(hashes.slice(1));
  expect(history.canRedo && hashes.length > 1).toBe(false);
});

holds('a refused command changes nothing, and any other passes one turn', levelFile, commands, (file, moves) => {
  const state = begin(readLevel(file).level);
  for (const command of moves) {
    const [hash, turn] = [hashState(state), state.turn];
    const isRefused = step(state, command).events.some(({ kind }) => kind === 'refused');
    expect([hashState(state) === hash, state.turn]).toEqual([isRefused, isRefused ? turn : turn + 1]);
  }
});

holds(
  'bodies never overlap each other, the player or a crate, and keep to their element',
  levelFile,
  commands,
  (file, moves) => {
    for (const state of statesOf(file, moves)) {
      const { level, grid, bodies, tiles } = state;
      const solid = presentOf(state).filter((i) => level.creatures[i].kind.part !== 'ghost');
      const covered = solid.flatMap((i) =>
        grid.square(bodies.placeOf(i), level.creatures[i].size).map((cell) => [cell, i]),
      );
      const occupied = [...tiles.keys()].map((cell) => [cell, bodies.occupant(cell)]).filter(([, i]) => i !== NOBODY);
      expect(covered.toSorted(([a], [b]) => a - b)).toEqual(occupied);
      expect([bodies.occupant(state.player), obstacleStrength(tiles[state.player])]).toEqual([NOBODY, 0]);
      const isWalledIn = ([cell, i]) =>
        obstacleStrength(tiles[cell]) > 0 !== (level.creatures[i].kind.habitat === 'wall');
      expect(covered.filter(isWalledIn)).toEqual([]);
      expect(solid.filter((i) => !hasFooting(state, wholeOf(level, i)))).toEqual([]);
    }
  },
);

holds('what is derived from the bodies agrees with them, whatever was foreseen', levelFile, commands, (file, moves) => {
  for (const state of statesOf(file, moves)) {
    foresee(state, moves[state.turn % moves.length]);
    const { level, bodies, tiles } = state;
    const kindOf = (i) => level.creatures[i].kind;
    const present = presentOf(state);
    const awake = present.filter((i) => !bodies.isAsleep(i));
    expect(bodies.census).toMatchObject({
      sleepers: present.length - awake.length,
      foes: present.filter((i) => !kindOf(i).part && !kindOf(i).harmless).length,
      leaders: new Set(awake.filter((i) => kindOf(i).leads)),
    });
    expect(bodies.census.actors.toSorted((a, b) => a - b)).toEqual(
      awake.filter((i) => !kindOf(i).part || level.creatures[i].mover),
    );
    const isFixed = (i) => i !== NOBODY && Boolean(kindOf(i).rooted || bodies.isAsleep(i));
    expect([...tiles.keys()].filter((cell) => isFixed(bodies.occupant(cell)) !== Boolean(tiles[cell] & FIXED))).toEqual(
      [],
    );
  }
});

holds('cached routes choose what fresh ones would', levelFile, commands, (file, moves) => {
  for (const state of statesOf(file, moves.slice(0, 15))) {
    const fresh = copyOf(state);
    const choicesOf = (each) => state.bodies.census.actors.map((i) => state.level.creatures[i].mover?.choose(each, i));
    expect(choicesOf(state)).toEqual(choicesOf(fresh));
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
      if (choices[n] !== STAY) expect(headingOf(choices[n])).toBe(state.bodies.facingOf(i));
    });
  }
});

holds('the shared flood picks what a plain search for each hunter picks', levelFile, commands, (file, moves) => {
  for (const state of statesOf(file, moves.slice(0, 8))) {
    const hunters = huntersOf(state);
    expect(hunters.map((i) => hunter.choose(state, i))).toEqual(hunters.map((i) => plainChoice(state, i)));
  }
});

test('the random levels raise every kind of event and stir every kind of creature, so that the laws are tried on them all', {
  timeout: 60_000,
}, () => {
  const raised = new Set();
  const acted = new Set();
  for (const [file, moves] of fc.sample(fc.tuple(levelFile, commands), { ...RUNS, numRuns: 150 })) {
    const state = begin(readLevel(file).level);
    for (const { kind, creature } of moves.flatMap((command) => step(state, command).events)) {
      raised.add(kind);
      if (creature !== undefined) acted.add(state.level.creatures[creature].kind.name);
    }
  }
  // These maps have no exit.
  expect(EVENT_KINDS.filter((kind) => !raised.has(kind))).toEqual(['won']);
  expect(CREATURES.map(({ name }) => name).filter((name) => !acted.has(name))).toEqual([]);
});
