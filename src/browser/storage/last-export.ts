import { connection } from './connection';

const FILES = 'files';
const KEY = 'last';
/** A database apart from the saves', so that what damages those leaves this whole. */
const connect = connection('lockstep-export', [FILES]);

/** A gamepad cannot work the browser's file picker, so a copy of the last export is kept where the page can reach it. */
export const keepExport = async (file: File): Promise<unknown> => (await connect()).put(FILES, file, KEY);

export async function lastExport(): Promise<File | undefined> {
  const read = async (): Promise<unknown> => (await connect()).get(FILES, KEY);
  const kept = await read().catch(() => undefined);
  return kept instanceof File ? kept : undefined;
}
