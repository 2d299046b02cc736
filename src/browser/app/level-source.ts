import { FILE_TOO_LARGE, MAX_FILE_BYTES } from '../../core/formats/limits';
import { CAMPAIGN, CAMPAIGN_NAMES, type LoadedLevel, loadText, Refusal } from './campaign';

export type LevelSource = () => LoadedLevel | Promise<LoadedLevel>;

/** The level that the address asks for, or else the one that `lockstep play` has named in the page. */
export function requestedLevel(): LevelSource | undefined {
  const asked = new URLSearchParams(location.search).get('level');
  if (asked) return /\.yaml$/i.test(asked) ? () => fetchLevel(asked) : () => builtInLevel(asked);
  const served = document.querySelector<HTMLMetaElement>('meta[name="lockstep-level"]')?.content;
  return served ? () => fetchLevel(served) : undefined;
}

function builtInLevel(asked: string): LoadedLevel {
  const entry = CAMPAIGN.find(({ name, numbered }) => [name, numbered].includes(asked.toLowerCase()));
  if (entry) return entry.load();
  throw new Refusal(
    `${asked}: no built-in level has that name. Give a path ending in .yaml, or one of ${CAMPAIGN_NAMES.join(', ')}`,
  );
}

async function fetchLevel(path: string): Promise<LoadedLevel> {
  if (!URL.canParse(path, location.href) || new URL(path, location.href).origin !== location.origin)
    throw new Refusal(`${path}: a level must be on the same site as the game`);
  const text = await fetchText(path).catch((error: unknown) => {
    throw error instanceof Refusal ? error : new Refusal(`${path}: the file could not be fetched from this site`);
  });
  return loadText(path, text);
}

/** Stops at the limit, whatever length the server claims. The mode refuses a redirect to another site. */
async function fetchText(path: string): Promise<string> {
  const response = await fetch(path, { mode: 'same-origin', cache: 'no-store' });
  if (response.status === 404) throw new Refusal(`${path}: no such file`);
  if (!response.ok) throw new Refusal(`${path}: the server answered ${response.status}`);
  let bytes = 0;
  const limit = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, stream) {
      bytes += chunk.length;
      if (bytes > MAX_FILE_BYTES) stream.terminate();
      else stream.enqueue(chunk);
    },
  });
  const text = await new Response(response.body?.pipeThrough(limit)).text();
  if (bytes > MAX_FILE_BYTES) throw new Refusal(`${path}:1: ${FILE_TOO_LARGE}`);
  return text;
}
