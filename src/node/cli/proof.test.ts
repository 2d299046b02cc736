import { describe, expect, test } from 'vitest';
import { Deadline } from './deadline';
import { Terminal } from './terminal';
import { sandbox } from './testing/sandbox';

const level = (map, rest = '') => `map: "${map}"\n${rest}`;
/** No win, and far too many positions to prove it. */
const ENDLESS = level(
  `>L@\\n${'##.........\\n##.$.$.$.$.\\n'.repeat(4)}`,
  'legend: { $: { kind: crate }, L: { kind: door, side: west, locked: true } }',
);

describe('solve', () => {
  const NO_WAY = { moves: null, turns: null, optimal: false };
  test.each([
    [level('@.>'), [], 0, { status: 'solved', moves: 'e e', turns: 2, optimal: true }],
    [level('@.>'), ['--fast'], 0, { status: 'solved', moves: 'e e', turns: 2, optimal: false }],
    [level('@^>'), [], 1, { status: 'unsolvable', ...NO_WAY }],
    [level('@^>'), ['--allow-harm'], 0, { status: 'solved', moves: 'e e', turns: 2, optimal: true }],
    [ENDLESS, ['--seconds', '0.3'], 1, { status: 'unknown', ...NO_WAY }],
  ])('answers in JSON %#', async (text, flags, status, answer) => {
    const result = await sandbox({ 'a.yaml': text }).command('solve', '$/a.yaml', '--json', ...flags);
    expect({ ...result, out: JSON.parse(result.out) }).toEqual({ status, out: answer, err: '' });
  });

  test('answers in words', async () => {
    const { command } = sandbox({ 'a.yaml': level('@.>'), 'b.yaml': level('@^>') });
    expect((await command('solve', '$/a.yaml')).out).toBe('solved in 2 turns, the fewest\ne e\n');
    expect((await command('solve', '$/b.yaml')).out).toBe('unsolvable: it cannot be won without losing a heart\n');
  });

  test.each(['0', '-1', 'ten', '1e99'])('refuses --seconds %s', async (seconds) => {
    const { command } = sandbox({ 'a.yaml': level('@.>') });
    expect(await command('solve', '$/a.yaml', '--seconds', seconds)).toMatchObject({ status: 2, out: '' });
  });

  test('a deadline stops even work that never yields', () => {
    const endless = {
      next() {
        for (;;);
      },
    };
    expect(new Deadline(0.01, () => {}).run(endless)).toBeUndefined();
  });

  test('progress fits the terminal, and is erased before the answer', () => {
    let shown = '';
    const write = (text) => {
      shown += text;
    };
    const terminal = new Terminal({ out: write, err: write, columns: 5 });
    terminal.progress('working');
    terminal.say('done');
    expect(shown).toBe('\r\x1b[Kwork\r\x1b[Kdone\n');
  });
});

describe('check', () => {
  test('reviews a level', async () => {
    const things = `things:
  - { kind: lever, at: [0, 0], side: north, opens: [gate] }
  - { kind: door, id: gate, at: [1, 0], side: east }
  - { kind: chaser, at: [4, 0] }`;
    expect(await sandbox({ 'a.yaml': level('@.>#.', things) }).command('check', '$/a.yaml', '--review', '60')).toEqual({
      status: 0,
      err: '',
      out: `ok $/a.yaml: won by search in 3 turns
  par: 3
  bot: fails, stuck after 2 turns
  cannot be won without: lever at [0, 0]
  par changes without: door gate at [1, 0] (2)
  could do without: chaser at [4, 0]
1 proved, 0 failed
`,
    });
  });

  test.each([
    [level('@.>', 'solution: e . e'), 0, 'ok $/a.yaml: won by its solution in 3 turns'],
    [level('@.>', 'solution: e'), 1, 'FAIL $/a.yaml: its solution has not won after 1 turn'],
    [level('@^>', 'solution: e e'), 1, 'FAIL $/a.yaml: its solution loses a heart on turn 1'],
    [level('@..'), 1, 'FAIL $/a.yaml: it cannot be won, since it has no exit'],
    [level('@^>'), 1, 'FAIL $/a.yaml: it cannot be won without losing a heart'],
  ])('proves or fails %#', async (text, status, line) => {
    const result = await sandbox({ 'a.yaml': text }).command('check', '$/', '--review', '0');
    expect(result).toEqual({ status, err: '', out: `${line}\n${1 - status} proved, ${status} failed\n` });
  });

  test('not knowing is a failure', async () => {
    const result = await sandbox({ 'a.yaml': ENDLESS }).command('check', '$/a.yaml', '--seconds', '0.1');
    expect(result).toMatchObject({ status: 1, out: expect.stringContaining('FAIL $/a.yaml: unknown: no answer') });
  });

  test('a bad file is bad input, and the rest are still checked; so is no file', async () => {
    const { command } = sandbox({ 'a.yaml': level('@x>'), 'b.yaml': level('@>'), 'empty/notes.txt': '' });
    const { status, out, err } = await command('check', '$/');
    expect([status, out.split('\n').at(-2), err.split(' ')[0]]).toEqual([2, '1 proved, 1 failed', '$/a.yaml:1:']);
    expect(await command('check', '$/empty')).toEqual({ status: 2, out: '', err: '$/empty: no level files found\n' });
  });
});
