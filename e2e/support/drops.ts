import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import { type Page, test } from '@playwright/test';

/** Writes a file for this test, and gives its path. */
export function fileOf(name: string, content: string | Uint8Array): string {
  const path = test.info().outputPath(name);
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, content);
  return path;
}

/** Drags real files or folders over the page, as from the desktop. Gives what lets go of them. */
export async function drag(page: Page, ...paths: string[]) {
  const files = paths.map((path) => resolve(path));
  const session = await page.context().newCDPSession(page);
  const send = (type) =>
    session.send('Input.dispatchDragEvent', { type, x: 99, y: 99, data: { items: [], files, dragOperationsMask: 1 } });
  await send('dragEnter');
  await send('dragOver');
  return () => send('drop');
}

export const drop = async (page: Page, ...files: string[]) => (await drag(page, ...files))();
