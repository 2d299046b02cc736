import { afterEach, expect, test, vi } from 'vitest';
import { Rig } from '../../core/control/testing/rig';
import { parseLevel } from '../../core/formats/level-file';
import { newRun } from '../../core/play/run';
import { PAUSE_MS } from './advice/adviser';
import { WorkerOracle } from './advice/oracle';
import { Session } from './session';

const TEXT = 'map: "@..>"';
const OPTIONS = { ...new Rig().controller.settings, stepMs: 0, marks: 'none', tellsDeadEnds: true };

afterEach(() => vi.restoreAllMocks());

test.each([
  ['a level', 1, undefined],
  ['a floor of a run, which has no hints,', 0, newRun('descent', 'seed')],
])('a pause in %s begins %i unasked searches', (_, searches, run) => {
  const ask = vi.spyOn(WorkerOracle.prototype, 'ask').mockImplementation(() => {});
  const session = new Session({ level: parseLevel(TEXT).level, text: TEXT, run }, OPTIONS);
  session.tap('wait');
  for (const waited of [0, 2 * PAUSE_MS]) session.advance(performance.now() + waited);
  expect(ask).toHaveBeenCalledTimes(searches);
});
