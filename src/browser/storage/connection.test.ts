import { openDB } from 'idb';
import { expect, test, vi } from 'vitest';
import { connection } from './connection';

vi.mock('idb');

test('a database that would not open is tried again, and one that did is kept', async () => {
  const database = {};
  vi.mocked(openDB).mockRejectedValueOnce(new Error('full')).mockResolvedValue(database);
  const connect = connection('any', []);
  await expect(connect()).rejects.toThrow('full');
  expect([await connect(), await connect()]).toEqual([database, database]);
  expect(openDB).toHaveBeenCalledTimes(2);
});
