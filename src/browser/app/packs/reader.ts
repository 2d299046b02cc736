import type { PackFiles } from '../../../core/content/terrain-pack';
import { InputError } from '../../../core/formats/input-error';
import { gatherBlobs } from '../../../core/formats/packs/gatherer';
import { MAX_PACK_BYTES, PACK_TOO_LARGE } from '../../../core/formats/packs/limits';
import { unzipPack } from '../../../core/formats/packs/zip';
import type { Offering } from '../../ui/packs/shelf';

export { readPack } from '../../../core/formats/packs/read-pack';

export async function filesOf(offering: Offering): Promise<PackFiles> {
  if (!(offering instanceof Blob)) return gatherBlobs(offering);
  if (offering.size > MAX_PACK_BYTES) throw new InputError(PACK_TOO_LARGE);
  return unzipPack(new Uint8Array(await offering.arrayBuffer()));
}
