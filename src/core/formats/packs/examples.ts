/** Sorts the files under `assets/packs/`, as a bundler lists them, into their packs. */
export function byPack(urls: Record<string, string>): Map<string, [path: string, url: string][]> {
  const packs = new Map<string, [string, string][]>();
  for (const [key, url] of Object.entries(urls)) {
    const [pack, path] = key.split('/').slice(-2);
    packs.set(pack, [...(packs.get(pack) ?? []), [path, url]]);
  }
  return packs;
}
