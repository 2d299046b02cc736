import urn from 'game-icon:amphora';
import anvil from 'game-icon:anvil';
import chandelier from 'game-icon:candle-holder';
import candles from 'game-icon:candles';
import crucible from 'game-icon:cauldron';
import bones from 'game-icon:crossed-bones';
import chains from 'game-icon:crossed-chains';
import tendrils from 'game-icon:curling-vines';
import ferns from 'game-icon:fern';
import planter from 'game-icon:flower-pot';
import bucket from 'game-icon:full-wood-bucket';
import furnace from 'game-icon:furnace';
import gears from 'game-icon:gears';
import ingots from 'game-icon:gold-stack';
import tools from 'game-icon:hammer-nails';
import hoist from 'game-icon:hook';
import column from 'game-icon:ionic-column';
import ladle from 'game-icon:melting-metal';
import bust from 'game-icon:philosopher-bust';
import main from 'game-icon:pipes';
import reeds from 'game-icon:reed';
import bell from 'game-icon:ringing-bell';
import scallop from 'game-icon:scallop';
import shield from 'game-icon:shield';
import skulls from 'game-icon:skull-crossed-bones';
import stalactites from 'game-icon:stalactites';
import sun from 'game-icon:sun';
import spout from 'game-icon:tap';
import headstones from 'game-icon:tombstone';
import torch from 'game-icon:torch';
import roots from 'game-icon:tree-roots';
import valve from 'game-icon:valve';
import banner from 'game-icon:vertical-banner';
import wisteria from 'game-icon:vine-flower';
import trough from 'game-icon:water-tank';
import outfall from 'game-icon:waterfall';

/** By the kind of a prop. */
export const DRESSING_ICONS: Record<string, string | undefined> = {
  ...{ torch, banner, chains, shield, skulls, urn, candles, bones, headstones, chandelier },
  ...{ spout, valve, outfall, scallop, amphorae: urn, reeds, main, corona: chandelier, bucket, stalactites },
  ...{ sun, roots, wisteria, bust, planter, column, ferns, censer: chandelier, bell, tendrils },
  ...{ furnace, gears, tools, crucible, anvil, trough, ingots, ladle, hoist },
};
