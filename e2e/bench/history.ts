import assert from 'node:assert/strict';
import { parseLevel } from '../../src/core/formats/level-file';
import { printLevel } from '../../src/core/formats/print-level';
import { readSave } from '../../src/core/formats/saves/read-save';
import { Chronicle } from '../../src/core/play/chronicle';
import { Game } from '../../src/core/play/game';
import type { History } from '../../src/core/play/history';
import { knowledgeFromSave } from '../../src/core/play/saved-knowledge';
import { hashState } from '../../src/core/sim/hash';
import { median, printLimit, printRow, timed } from './figures';
import { MB, megabytesInUse } from './memory';

const [SIDE, HUNTERS, TURNS, MOST_MB] = [512, 1000, 10_000, 150];
const SAMPLES = 200;
const FRAME_MS = 1000;
const EAST = { verb: 'step', direction: 1 } as const;
const WEST = { verb: 'step', direction: 3 } as const;

/** One corridor winds over the whole map. The hunters start at its far end, more steps away than there are turns. */
function windingLevel(): string {
  const rows = Array.from({ length: SIDE }, (_, y) => {
    if (y % 2 === 0) return '.'.repeat(SIDE);
    return y % 4 === 1 ? `${'#'.repeat(SIDE - 1)}.` : `.${'#'.repeat(SIDE - 1)}`;
  });
  const things = Array.from({ length: HUNTERS }, (_, i) => ({
    kind: 'chaser',
    at: [10 + 50 * (i % 10), SIDE - 2 - 2 * Math.floor(i / 10)],
  }));
  return printLevel({ mapped: false, map: `@${rows.join('\n').slice(1)}`, things });
}

export function benchHistory(): void {
  const text = windingLevel();
  const before = megabytesInUse();
  const game = new Game(parseLevel(text).level);
  const origin = { mode: 'bench', data: null, text };
  const chronicle = new Chronicle(game, origin);
  chronicle.write(1);
  const [presses, saves, sizes]: number[][] = [[], [], []];
  let now = 0;
  for (let turn = 0; turn < TURNS; turn++) {
    // Up and down the first row, so that there is fog to lift.
    const command = Math.floor(turn / 500) % 2 ? WEST : EAST;
    presses.push(
      timed(() => {
        const { events } = game.play(command, 1, now);
        const movers = events.filter((event) => event.kind === 'move' && event.creature !== undefined);
        assert.equal(movers.length, HUNTERS, `every hunter must move on turn ${turn + 1}`);
      }),
    );
    now += FRAME_MS;
    // Foresight is given no time: it would play each turn many times.
    game.view.advance(now, 1, () => false);
    saves.push(timed(() => sizes.push(chronicle.write(1)[0].length)));
  }
  assert.equal(game.history.cursor, TURNS);
  printLimit('history: 10,000 turns, 1,000 hunters, 512×512', megabytesInUse() - before, MOST_MB, 'MB');

  const against = { against: 'a turn', againstMs: median(presses) };
  const undos = Array.from({ length: SAMPLES }, () => timed(() => game.undo(now)));
  printRow({ name: 'history: an undo', ms: median(undos), ...against, atMost: 1 });
  const redos = Array.from({ length: SAMPLES }, () => timed(() => game.redo(now)));
  printRow({ name: 'history: a redo', ms: median(redos), ...against });
  printRow({ name: `save: a turn's record, ${median(sizes)} bytes`, ms: median(saves), ...against });
  printRow({ name: 'save: the same, while fog lifts', ms: median(saves.slice(0, 400)), ...against });

  const records = new Chronicle(game, origin).write(1);
  let opened: History | undefined;
  const ms = timed(() => {
    const { file, standing } = readSave(records);
    opened = new Game(file.level, standing.past, knowledgeFromSave(file.level, standing.knowledge)).history;
  });
  assert.equal(opened && hashState(opened.state), hashState(game.state), 'the save must open as it was left');
  const size = records.reduce((sum, { length }) => sum + length, 0) / MB;
  const playing = { against: 'playing it', againstMs: presses.reduce((sum, each) => sum + each) };
  printRow({ name: `save: opening all of it, ${size.toFixed(0)} MB`, ms, ...playing });
}
