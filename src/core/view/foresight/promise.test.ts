import { expect, test } from 'vitest';
import { readLevel } from '../../formats/level-file';
import { Game } from '../../play/game';
import { COMMANDS } from '../../sim/command';
import { hashState } from '../../sim/hash';
import { POTION_HEARTS } from '../../sim/player/obey';
import { copyOf, step } from '../../sim/step';
import { commands, levelFile } from '../../sim/testing/arbitrary-level';
import { holds } from '../../sim/testing/holds';

const WARNINGS = ['danger', 'mystery'];
const met = new Set();

/** Read from the hearts of another state, so that no event or cache is shared with foresight. */
function heartsLost(state, command) {
  const healed = state.count('potions') > 0 && command.verb === 'drink' ? POTION_HEARTS : 0;
  const before = Math.min(state.level.hearts, state.hearts + healed);
  const { delta } = step(state, command);
  const lost = delta.length === 0 ? 0 : before - state.hearts;
  state.flip(delta);
  return lost;
}

/** The signs drawn for a command: on its cell, and among the tolls once the player faces its way. */
function markedKinds({ state, view: { foresight } }, { verb, direction = 0 }) {
  foresight.think(direction, () => false);
  const tolls = foresight.tolls.filter(({ warning, deeds }) => deeds.includes(verb) || warning === 'pending');
  if (verb !== 'step') return tolls.map(({ warning }) => warning);
  const [x, y] = state.grid.point(state.grid.next(state.player, direction));
  return foresight.marks.filter((mark) => mark.x === x + 0.5 && mark.y === y + 0.5).map(({ kind }) => kind);
}

holds('a command costs a heart exactly when it was marked', levelFile, commands, (file, moves) => {
  const game = new Game(readLevel(file).level);
  moves.forEach((move, turn) => {
    game.view.advance(turn * 1000, turn & 3);
    const twin = copyOf(game.state);
    for (const command of COMMANDS) {
      const lost = heartsLost(twin, command);
      const { verdict, hearts, harms } = game.view.foresight.of(command);
      expect([command, WARNINGS.includes(verdict), Math.min(lost, hearts)]).toEqual([command, lost > 0, lost]);
      expect(markedKinds(game, command).some((kind) => WARNINGS.includes(kind))).toBe(lost > 0);
      if (lost > 0) met.add(command.verb);
      for (const { cause } of harms) met.add(cause);
    }
    if (turn % 7 === 6) game.undo(turn * 1000);
    else game.play(move, 0, turn * 1000);
  });
});

test('those levels hurt by every verb, and by creatures, traps and bombs', () => {
  const verbs = COMMANDS.map(({ verb }) => verb);
  expect([...met]).toEqual(expect.arrayContaining([...verbs, 'strike', 'spikes', 'blast', 'shot', 'hook']));
});

holds(
  'however few trials fit a frame, no harm looks safe and play is unchanged',
  levelFile,
  commands,
  (file, moves) => {
    const game = new Game(readLevel(file).level);
    const twin = copyOf(game.state);
    moves.forEach((move, turn) => {
      let trials = turn % 6;
      game.view.advance(turn * 1000, 0, () => trials-- > 0);
      for (const command of COMMANDS.filter((each) => heartsLost(twin, each) > 0)) {
        const cautions = [...WARNINGS, 'pending'];
        expect(cautions).toContain(game.view.foresight.of(command).verdict);
        expect(markedKinds(game, command).some((kind) => cautions.includes(kind))).toBe(true);
      }
      game.view.foresight.show(moves[(turn * 5) % moves.length]);
      game.view.foresight.show();
      game.play(move, 0, turn * 1000);
      step(twin, move);
      expect(hashState(game.state)).toBe(hashState(twin));
    });
  },
);
