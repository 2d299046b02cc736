import { InputError } from '../../core/formats/input-error';
import { FILE_TOO_LARGE, MAX_FILE_BYTES } from '../../core/formats/limits';
import { BadLevel, CAMPAIGN, CAMPAIGN_NAMES, type LoadedLevel } from './campaign';
import { type Opened, openedText } from './sharing/opened';

export type LevelSource = () => Opened | Promise<Opened>;

/** The level that the address asks for, or else the one that `lockstep play` has named in the page. */
export function requestedLevel(): LevelSource | undefined {
  const asked = new URLSearchParams(location.search).get('level');
  if (asked) return /\.yaml$/i.test(asked) ? () => fetchLevel(asked, asked) : () => builtInLevel(asked);
  const served = document.querySelector<HTMLMetaElement>('meta[name="lockstep-level"]')?.content;
  return served ? () => fetchLevel(served, decodeURIComponent(served)) : undefined;
}

function builtInLevel(asked: string): Promise<LoadedLevel> {
  const entry = CAMPAIGN.find(({ name, numbered }) => [name, numbered].includes(asked.toLowerCase()));
  if (entry) return entry.load();
  const cause = `no built-in level has that name; give a path ending in .yaml, or one of ${CAMPAIGN_NAMES.join(', ')}`;
  throw new BadLevel(asked, new InputError(cause));
}

async function fetchLevel(url: string, file: string): Promise<Opened> {
  const text = await fetchText(url).catch((error: unknown) => {
    throw new BadLevel(
      file,
      error instanceof InputError ? error : new InputError('it could not be fetched from this site'),
    );
  });
  return openedText(file, text);
}

/** Stops at the limit, whatever length the server claims. The mode refuses a redirect to another site. */
async function fetchText(url: string): Promise<string> {
  if (new URL(url, location.href).origin !== location.origin)
    throw new InputError('a level must be on the same site as the game');
  const response = await fetch(url, { mode: 'same-origin', cache: 'no-store' });
  if (response.status === 404) throw new InputError('no such file');
  if (!response.ok) throw new InputError(`the server answered ${response.status}`);
  let bytes = 0;
  const limit = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, stream) {
      bytes += chunk.length;
      if (bytes > MAX_FILE_BYTES) stream.terminate();
      else stream.enqueue(chunk);
    },
  });
  const text = await new Response(response.body?.pipeThrough(limit)).text();
  if (bytes > MAX_FILE_BYTES) throw new InputError(FILE_TOO_LARGE, 1);
  return text;
}
