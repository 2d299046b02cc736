import { InputError } from '../../core/formats/input-error';

/**
 * A file of this site, or nothing if there is none. It stops once past the limit, whatever length the server claims.
 * The mode refuses a redirect to another site.
 */
export async function fetchFromSite(url: URL, limit: number): Promise<Blob | undefined> {
  const failed = (): never => {
    throw new InputError('it could not be fetched from this site');
  };
  const response = await fetch(url, { mode: 'same-origin', cache: 'no-store' }).catch(failed);
  if (response.status === 404) return undefined;
  if (!response.ok) throw new InputError(`the server answered ${response.status}`);
  let bytes = 0;
  const cut = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, stream) {
      stream.enqueue(chunk);
      bytes += chunk.length;
      if (bytes > limit) stream.terminate();
    },
  });
  return new Response(response.body?.pipeThrough(cut), { headers: response.headers }).blob().catch(failed);
}
