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

/**
 * The props that furnish each theme, by name. `core/content/themes.ts` gives each its place. The origin is on the sill for
 * a niche, at the hanging point for the roof, and otherwise at the foot of the wall, with +z into the room.
 */
export const DRESSING: Record<string, () => Blueprint> = {
  'crypt-shield': shield,
  'crypt-candles': candles,
  'crypt-bones': bones,
  'crypt-headstones': headstones,
  'crypt-chandelier': chandelier,
  'cistern-lantern': lantern,
  'cistern-spout': spout,
  'cistern-valve': valve,
  'cistern-outfall': outfall,
  'cistern-scallop': scallop,
  'cistern-amphorae': amphorae,
  'cistern-reeds': reeds,
  'cistern-main': main,
  'cistern-corona': corona,
  'cistern-bucket': bucket,
  'cistern-stalactites': stalactites,
  'ruin-cresset': cresset,
  'ruin-sun': sun,
  'ruin-roots': roots,
  'ruin-wisteria': wisteria,
  'ruin-bust': bust,
  'ruin-planter': planter,
  'ruin-column': column,
  'ruin-ferns': ferns,
  'ruin-censer': censer,
  'ruin-bell': bell,
  'ruin-tendrils': tendrils,
  'forge-brazier': brazier,
  'forge-furnace': furnace,
  'forge-gears': gears,
  'forge-tools': tools,
  'forge-crucible': crucible,
  'forge-anvil': anvil,
  'forge-trough': trough,
  'forge-ingots': ingots,
  'forge-ladle': ladle,
  'forge-hoist': hoist,
};
