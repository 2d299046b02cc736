import { connection } from './connection';

const PACKS = 'packs';
/** Apart from the saves' database, whose version therefore stays as it is. */
const connect = connection('lockstep-packs', [PACKS]);

type PackFiles = Record<string, Uint8Array>;

/** The files of installed packs, by name. Any call may fail. */
export const PACK_STORE = {
  names: async () => (await (await connect()).getAllKeys(PACKS)).map(String),
  read: async (name: string): Promise<PackFiles | undefined> => (await connect()).get(PACKS, name),
  write: async (name: string, files: PackFiles) => (await connect()).put(PACKS, files, name),
  remove: async (name: string) => (await connect()).delete(PACKS, name),
};
