import { expect, test } from 'vitest';
import { parseCommands, printCommands } from './commands';

test('reads each verb and direction', () => {
  expect(parseCommands('n . ue as bw cn')).toEqual([
    { verb: 'step', direction: 0 },
    { verb: 'wait' },
    { verb: 'use', direction: 1 },
    { verb: 'sword', direction: 2 },
    { verb: 'bomb', direction: 3 },
    { verb: 'crossbow', direction: 0 },
  ]);
});

test.each(['nue..sw', 'N UE . . S W', ' n\tuE\r\n..\n s w '])('ignores case and white space in %j', (text) => {
  expect(printCommands(parseCommands(text))).toBe('n ue . . s w');
});

test.each([
  ['n x', 'command 2, "x"'],
  ['n e u', 'command 3, "u"'],
  ['u n', 'command 1, "u"'],
  ['ux', 'command 1, "ux"'],
  ['n, e', 'command 2, ","'],
])('names the bad command in %j', (text, message) => {
  expect(() => parseCommands(text)).toThrow(message);
});
