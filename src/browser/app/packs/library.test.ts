import { expect, test, vi } from 'vitest';
import { PACK_STORE } from '../../storage/pack-store';
import { PACKS } from './library';

vi.mock('../../storage/pack-store');
vi.mock('./examples', () => ({ EXAMPLE_NAMES: [], fetchExample: async () => undefined }));

test('a slow reading of the packs does not come back over a later one', async () => {
  let finish = (_names) => {};
  const slow = new Promise((resolve) => {
    finish = resolve;
  });
  vi.mocked(PACK_STORE.names).mockReturnValueOnce(slow).mockResolvedValue(['installed']);
  vi.mocked(PACK_STORE.read).mockResolvedValue(undefined);
  const first = PACKS.refresh();
  await PACKS.refresh();
  finish([]);
  await first;
  expect(PACKS.listings.value.map(({ name }) => name)).toEqual(['installed']);
});
