import { signal } from '@preact/signals';
import { afterEach, expect, test, vi } from 'vitest';
import { parseLevel } from '../../core/formats/level-file';
import { Game } from '../../core/play/game';
import { Vault } from '../storage/vault';
import { Saves } from './saves';

const TEXT = 'map: "@..>"';

afterEach(() => {
  vi.unstubAllGlobals();
  vi.restoreAllMocks();
});

test.each([
  ['stores it after all, and the warning goes', async () => {}, undefined],
  ['cannot store it, and the warning stays', () => Promise.reject(new Error('full')), 'unavailable'],
])('leaving a game that storage had refused %s', async (_, lastWrite, trouble) => {
  vi.stubGlobal('addEventListener', () => {});
  vi.stubGlobal('document', new EventTarget());
  vi.spyOn(Vault.prototype, 'write')
    .mockRejectedValueOnce(new Error('full'))
    .mockImplementationOnce(lastWrite)
    .mockResolvedValue();
  const profile = { trouble: signal(), hasUnsaved: false };
  const saves = new Saves(profile);
  const session = { game: new Game(parseLevel(TEXT).level), controller: { facing: 0 } };
  const play = () => saves.keep(session, { text: TEXT, keeping: { mode: 'campaign', replaces: [] } });
  await play();
  expect(profile.trouble.value).toBe('unavailable');
  saves.release();
  await play();
  expect(profile.trouble.value).toBe(trouble);
});
