import type { PackFiles, TerrainPack } from '../../../core/content/terrain-pack';
import { Gatherer } from '../../../core/formats/packs/gatherer';
import { MAX_MANIFEST_BYTES, MAX_PACK_BYTES } from '../../../core/formats/packs/limits';
import { MANIFEST_NAME, readPack, sheetsNamedIn } from '../../../core/formats/packs/read-pack';
import { unzipPack } from '../../../core/formats/packs/zip';
import { fetchFromSite } from '../site-files';

/** The pack beside a level on this site. `lockstep play` serves every pack as a zip. */
export async function packOnSite(name: string, level: URL, isPlayed: boolean): Promise<TerrainPack | undefined> {
  const folder = isPlayed ? undefined : await fetchFolder(new URL(`${name}/`, level));
  const files = folder ?? (await fetchZip(new URL(`${name}.zip`, level)));
  return files && readPack(files);
}

/** Some sites answer with a page for any file that they lack. */
const fetchPackFile = (url: URL, limit: number) =>
  fetchFromSite(url, limit).then((file) => (file?.type.startsWith('text/html') ? undefined : file));

const bytesOf = async (file: Blob): Promise<Uint8Array> => new Uint8Array(await file.arrayBuffer());

async function fetchZip(url: URL): Promise<PackFiles | undefined> {
  const zip = await fetchPackFile(url, MAX_PACK_BYTES);
  return zip && unzipPack(await bytesOf(zip));
}

/** A site does not list its folders, so the manifest says what to fetch. */
async function fetchFolder(folder: URL): Promise<PackFiles | undefined> {
  const manifest = await fetchPackFile(new URL(MANIFEST_NAME, folder), MAX_MANIFEST_BYTES);
  if (!manifest) return undefined;
  const gatherer = new Gatherer();
  gatherer.files[MANIFEST_NAME] = await bytesOf(manifest);
  for (const written of sheetsNamedIn(await manifest.text())) {
    const path = gatherer.admit(written);
    const sheet =
      path && (await fetchPackFile(new URL(path.split('/').map(encodeURIComponent).join('/'), folder), gatherer.room));
    if (!sheet) continue;
    gatherer.spend(sheet.size);
    gatherer.files[path] = await bytesOf(sheet);
  }
  return gatherer.files;
}
