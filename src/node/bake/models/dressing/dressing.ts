import type { Blueprint } from '../blueprint';
import { bucket, corona, lantern, reeds, stalactites } from './cistern/fixtures';
import { amphorae, scallop, spout } from './cistern/fountains';
import { main, outfall, valve } from './cistern/plumbing';
import { headstones, shield } from './crypt/memorials';
import { bones, candles, chandelier } from './crypt/vigil';
import { brazier, crucible, furnace, trough } from './forge/hearths';
import { gears, hoist, ladle } from './forge/machines';
import { anvil, ingots, tools } from './forge/smithy';
import { ferns, planter } from './ruin/ferns';
import { roots, tendrils, wisteria } from './ruin/growth';
import { bell, censer, column, cresset, sun } from './ruin/masonry';
import { bust } from './ruin/statuary';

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
  { name: 'cistern-corona', place: 'roof', build: corona },
  { name: 'cistern-bucket', place: 'roof', build: bucket },
  { name: 'cistern-stalactites', place: 'roof', build: stalactites },
  { name: 'ruin-cresset', place: 'light', build: cresset },
  { name: 'ruin-sun', place: 'wall', build: sun },
  { name: 'ruin-roots', place: 'wall', build: roots },
  { name: 'ruin-wisteria', place: 'wall', build: wisteria },
  { name: 'ruin-bust', place: 'niche', build: bust },
  { name: 'ruin-planter', place: 'niche', build: planter },
  { name: 'ruin-column', place: 'foot', build: column },
  { name: 'ruin-ferns', place: 'foot', build: ferns },
  { name: 'ruin-censer', place: 'roof', build: censer },
  { name: 'ruin-bell', place: 'roof', build: bell },
  { name: 'ruin-tendrils', place: 'roof', build: tendrils },
  { name: 'forge-brazier', place: 'light', build: brazier },
  { name: 'forge-furnace', place: 'wall', build: furnace },
  { name: 'forge-gears', place: 'wall', build: gears },
  { name: 'forge-tools', place: 'wall', build: tools },
  { name: 'forge-crucible', place: 'niche', build: crucible },
  { name: 'forge-anvil', place: 'niche', build: anvil },
  { name: 'forge-trough', place: 'foot', build: trough },
  { name: 'forge-ingots', place: 'foot', build: ingots },
  { name: 'forge-ladle', place: 'roof', build: ladle },
  { name: 'forge-hoist', place: 'roof', build: hoist },
];
