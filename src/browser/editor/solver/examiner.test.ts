import { afterEach, expect, test, vi } from 'vitest';
import { LevelDocument } from '../document';
import { Examiner } from './examiner';

const LEVEL = 'map: "@.>"';
const winIn = (turns) => ({ status: 'won', moves: Array(turns).fill({ verb: 'wait' }) });

function examined() {
  vi.useFakeTimers();
  const worker = Object.assign(new EventTarget(), { postMessage: vi.fn() });
  vi.stubGlobal('Worker', new Proxy(Object, { construct: () => worker }));
  const document = new LevelDocument(LEVEL);
  const examiner = new Examiner(document);
  /** Answers the search that has been asked for since the last answer, if there is one. */
  function answer(report) {
    vi.runAllTimers();
    const [{ serial, text } = {}] = worker.postMessage.mock.lastCall ?? [];
    worker.postMessage.mockClear();
    if (text) worker.dispatchEvent(new MessageEvent('message', { data: { serial, report } }));
  }
  return { document, examiner, answer };
}

afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllGlobals();
});

test('a draft with the same text as the one before it has its tests run too', () => {
  const { document, examiner, answer } = examined();
  const checks = { tests: [{ name: 'walks out', faults: [] }] };
  answer({ checks });
  document.load(LEVEL);
  answer({ checks });
  expect(examiner.checks.value).toEqual(checks);
});

test.each([
  ['there is none', undefined, true],
  ['it is longer', { status: 'won', turns: 3 }, true],
  ['it is stale', { status: 'playing', turns: 1 }, true],
  ['it is as short', { status: 'won', turns: 2 }, false],
])('a win in 2 takes the place of a stored solution, unless that is as short: %s', (_, solution, isBetter) => {
  const { examiner, answer } = examined();
  answer({ checks: { tests: [], solution }, proof: winIn(2) });
  expect(examiner.betterWin.value).toEqual(isBetter ? winIn(2) : undefined);
});
