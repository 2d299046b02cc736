import type { Dropping } from './seams';

/** More than a pack or a campaign may have, so that a whole disk is not walked. */
const MOST_FILES = 12_000;

/** The files of a drop, with those at any depth of its folders. Call it before the event ends. */
export function droppedFiles({ items }: DataTransfer): Promise<Dropping[]> {
  const tops = [...items].flatMap((item) => {
    const entry = item.webkitGetAsEntry();
    return (entry?.isDirectory ? entry : item.getAsFile()) ?? [];
  });
  return gather(tops);
}

async function gather(waiting: (File | FileSystemEntry)[]): Promise<Dropping[]> {
  const found: Dropping[] = [];
  for (const each of waiting) {
    if (waiting.length > MOST_FILES)
      throw new Error(`it holds more than the limit of ${MOST_FILES.toLocaleString('en')} files`);
    if (each instanceof File) found.push([each.name, each]);
    else if (each.name.startsWith('.')) continue;
    else if (each.isDirectory) waiting.push(...(await entriesOf(each as FileSystemDirectoryEntry)));
    else
      found.push([each.fullPath.slice(1), await new Promise((...ends) => (each as FileSystemFileEntry).file(...ends))]);
  }
  return found;
}

/** A reader gives them a batch at a time. */
async function entriesOf(folder: FileSystemDirectoryEntry): Promise<FileSystemEntry[]> {
  const reader = folder.createReader();
  const all: FileSystemEntry[] = [];
  for (;;) {
    const batch = await new Promise<FileSystemEntry[]>((...ends) => reader.readEntries(...ends));
    if (batch.length === 0 || all.push(...batch) > MOST_FILES) return all;
  }
}
