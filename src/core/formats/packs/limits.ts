const MB = 1024 * 1024;

/** Of a zip, and of a pack's manifest and sheets together once unpacked. */
export const MAX_PACK_BYTES = 32 * MB;
export const MAX_MANIFEST_BYTES = 256 * 1024;
/** Files and folders of any kind. */
export const MAX_PACK_ENTRIES = 2000;
/** Terrains in one pack, and creatures likewise. */
export const MAX_PACK_ROWS = 100;
export const MAX_LEVEL_PACKS = 8;
export const SHEET_SIZES = [64, 128, 256, 512];
export const MAX_SHEET_SIDE = 4096;
/** Tiles of one terrain. */
export const MAX_TILES = 8;
/** A cell's layer is one byte, and WebGL2 promises no more. */
export const MAX_LAYERS = 256;
/** Pixels in all the sheets of a pack, and in all the tiles that a level uses. */
export const MAX_PACK_TEXELS = MAX_SHEET_SIDE ** 2;

export const PACK_TOO_LARGE = `the pack is larger than the limit of ${MAX_PACK_BYTES / MB} MB`;
export const TOO_MANY_ENTRIES = `the pack has more than the limit of ${MAX_PACK_ENTRIES} files`;
export const TOO_MUCH_ART = `more pixels than the limit of ${MAX_SHEET_SIDE}×${MAX_SHEET_SIDE} in all`;
