import { expect } from 'vitest';
import { readLevel } from '../formats/level-file';
import { begin, step } from './step';
import { commands, levelFile } from './testing/arbitrary-level';
import { holds } from './testing/holds';

const [SPARE_ROWS, SPARE_WIDTH] = [40, 50];

/** The same level, with far more doors than are worth looking through, walled off below it. */
function withSpareDoors(file) {
  const top = file.map.split('\n').length + 1;
  const doors = Array.from({ length: SPARE_ROWS * SPARE_WIDTH }, (_, i) => ({
    kind: 'door',
    at: [i % SPARE_WIDTH, top + Math.floor(i / SPARE_WIDTH)],
    side: 'east',
  }));
  const map = `${file.map}\n#${`\n${'.'.repeat(SPARE_WIDTH)}`.repeat(SPARE_ROWS)}`;
  const plain = { ...file, map };
  return [plain, { ...plain, things: [...file.things, ...doors] }];
}

holds(
  'looking only at stirred mechanisms raises the events that looking at all does',
  levelFile,
  commands,
  (file, moves) => {
    const [few, many] = withSpareDoors(file).map((each) => {
      const state = begin(readLevel(each).level);
      return moves.map((command) => step(state, command).events);
    });
    expect(many).toEqual(few);
  },
);
