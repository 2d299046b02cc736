import type { Blueprint } from '../blueprint';
import { bucket, lantern, reeds, stalactites } from './cistern/fixtures';
import { amphorae, scallop, spout } from './cistern/fountains';
import { main, outfall, valve } from './cistern/plumbing';
import { headstones, shield } from './crypt/memorials';
import { bones, candles, chandelier } from './crypt/vigil';

interface Dressing {
  name: string;
  /**
   * Where it goes. The origin is on the sill for `niche`, at the hanging point for `roof`, and otherwise at the foot
   * of the wall, with +z into the room.
   */
  place: 'light' | 'wall' | 'niche' | 'foot' | 'roof';
  build: () => Blueprint;
}

/** The props that furnish each theme, and play no part in the rules. */
export const DRESSING: Dressing[] = [
  { name: 'crypt-shield', place: 'wall', build: shield },
  { name: 'crypt-candles', place: 'niche', build: candles },
  { name: 'crypt-bones', place: 'foot', build: bones },
  { name: 'crypt-headstones', place: 'foot', build: headstones },
  { name: 'crypt-chandelier', place: 'roof', build: chandelier },
  { name: 'cistern-lantern', place: 'light', build: lantern },
  { name: 'cistern-spout', place: 'wall', build: spout },
  { name: 'cistern-valve', place: 'wall', build: valve },
  { name: 'cistern-outfall', place: 'wall', build: outfall },
  { name: 'cistern-scallop', place: 'niche', build: scallop },
  { name: 'cistern-amphorae', place: 'niche', build: amphorae },
  { name: 'cistern-reeds', place: 'foot', build: reeds },
  { name: 'cistern-main', place: 'foot', build: main },
  { name: 'cistern-bucket', place: 'roof', build: bucket },
  { name: 'cistern-stalactites', place: 'roof', build: stalactites },
];
