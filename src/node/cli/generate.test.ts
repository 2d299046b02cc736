import { expect, test } from 'vitest';
import { sandbox } from './testing/sandbox';

test('generate prints a level that check proves, the same each time, at depth 1 unless told', async () => {
  const { command, write } = sandbox();
  const floor = await command('generate', '--seed', 'any words: ü');
  expect(floor).toMatchObject({ status: 0, err: '', out: expect.stringContaining('\nsolution: ') });
  expect(await command('generate', '--seed', 'any words: ü', '--depth', '1')).toEqual(floor);
  expect((await command('generate', '--seed', 'other words')).out).not.toBe(floor.out);
  write('floor.yaml', floor.out);
  expect((await command('check', '$/floor.yaml')).status).toBe(0);
});

test('generate takes a depth and a size', async () => {
  const { out } = await sandbox().command('generate', '--seed', '1', '--depth', '16', '--size', '24');
  expect(out).toMatch(/theme: forge\n.*map: \|\n( {2}\S{24}\n){24}things:/s);
});

test.each([
  [[], '--seed'],
  [['--seed', 'a', '--depth', '0'], 'from 1 to 16'],
  [['--seed', 'a', '--depth', '17'], 'from 1 to 16'],
  [['--seed', 'a', '--size', '513'], 'from 5 to 512'],
  [['--seed', 'a', '--size', '2e1'], 'from 5 to 512'],
])('generate %j is bad input', async (args, cause) => {
  expect(await sandbox().command('generate', ...args)).toEqual({
    status: 2,
    out: '',
    err: expect.stringContaining(cause),
  });
});
