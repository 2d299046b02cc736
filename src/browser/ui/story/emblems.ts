import abacus from 'game-icon:abacus';
import anvil from 'game-icon:anvil';
import aqueduct from 'game-icon:aqueduct';
import arch from 'game-icon:arch-bridge';
import bugle from 'game-icon:bugle-call';
import coffin from 'game-icon:coffin';
import crown from 'game-icon:crown';
import hatch from 'game-icon:floor-hatch';
import hourglass from 'game-icon:hourglass';
import maze from 'game-icon:maze';
import bones from 'game-icon:skull-crossed-bones';
import stones from 'game-icon:stone-path';
import trident from 'game-icon:trident';
import watchtower from 'game-icon:watchtower';
import well from 'game-icon:well';
import fence from 'game-icon:wooden-fence';
import yarn from 'game-icon:yarn';
import { ICONS } from '../icons';

/** The outline that stands for each built-in level on the chapter map. */
export const EMBLEMS: Readonly<Record<string, string>> = {
  'the-escort': ICONS.chaser,
  'the-gatehouse': ICONS.door,
  'the-well': well,
  'three-bridges': arch,
  'the-ossuary': bones,
  'the-rivals': ICONS.swords,
  'the-sentry-box': watchtower,
  'burnt-bridges': hatch,
  'dead-weight': coffin,
  'last-post': bugle,
  'the-larder': ICONS.roach,
  'pig-iron': ICONS.golem,
  'against-the-grain': ICONS.construct,
  'the-hanger-on': ICONS.clinger,
  'the-counting-house': abacus,
  'a-turn-about-the-room': ICONS.gazer,
  'out-of-step': ICONS.citizen,
  'the-foreman': ICONS.brain,
  'three-birds': ICONS.crossbow,
  'the-great-forge': anvil,
  'the-needles-eye': ICONS.hulk,
  'the-boarded-shrine': fence,
  'no-turning-back': ICONS.serpent,
  'one-good-cut': ICONS.ivy,
  'the-powder-store': ICONS.bombs,
  'many-feet': ICONS.hive,
  'the-line-of-fire': ICONS.warden,
  'stepping-stones': stones,
  'the-kings-maze': maze,
  'the-colossus': ICONS.colossus,
  'ducks-and-drakes': ICONS.skipper,
  'rising-damp': ICONS.seep,
  'at-arms-length': ICONS.kraken,
  'the-cistern': aqueduct,
  'by-hook-or-by-crook': ICONS.slayer,
  'losing-the-thread': yarn,
  'the-devil-and-the-deep': trident,
  'friendly-fire': ICONS.tentacle,
  'the-water-clock': hourglass,
  'the-mountain-comes': crown,
};
