import { expect, test } from 'vitest';
import { parseCommands } from '../formats/commands';
import { readLevel } from '../formats/level-file';
import { Game } from '../play/game';

test('a mapped level shows all but what lies behind a secret wall, until that is opened', () => {
  const game = new Game(readLevel({ mapped: true, map: '.#@?..', things: [{ kind: 'relic', at: [5, 0] }] }).level);
  const { cells, knowledge } = game.view;
  const known = () => [[0, 1, 2, 3, 4, 5].filter((x) => cells.isSeen(cells.grid.cell(x, 0))), knowledge.things.length];
  expect(known()).toEqual([[0, 1, 2, 3], 0]);
  game.play(parseCommands('ue')[0], 1, 0);
  for (const now of [100, 1000, 2000]) game.view.advance(now, 1);
  expect(known()).toEqual([[0, 1, 2, 3, 4, 5], 1]);
});
