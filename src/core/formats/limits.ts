export const MAX_FILE_BYTES = 16 * 1024 * 1024;
/** Cells along either side of a map. */
export const MAX_MAP_SIDE = 1024;
export const MAX_THINGS = 50_000;
/** Doors named by all levers, plates and buttons together, which one legend letter can multiply. */
export const MAX_WIRES = 500_000;
/** Creatures with all their parts and young, born or not. */
export const MAX_BODIES = 200_000;
/** Any count that a thing sets for itself: a button's turns, a serpent's tail, a hive's brood. */
export const MAX_TUNING = 1000;
/** Characters of wall text. */
export const MAX_PLAQUE = 400;
export const MAX_HEARTS = 99;
/** A creature's health, force or height. */
export const MAX_MEASURE = 99;
/** Line breaks and the marks that begin a value, in one YAML document. */
export const MAX_MARKS = 2_000_000;
/** In one mapping, such as a legend. */
export const MAX_KEYS = 2 * MAX_THINGS;
/** Lists and mappings inside one another. */
export const MAX_DEPTH = 32;

export const FILE_TOO_LARGE = `the file is larger than the limit of ${MAX_FILE_BYTES / 1024 / 1024} MB`;
