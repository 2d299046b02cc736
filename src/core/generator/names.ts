import { type Stratum, stratumAt } from './depths';
import type { Dice } from './dice';

const WORDS: Record<Stratum, readonly [string, string]> = {
  crypt: [
    'Silent Forgotten Hollow Cold Lesser Sealed Pale Abbot’s',
    'Tombs Ossuary Chantry Vaults Catacomb Undercroft',
  ],
  cistern: ['Drowned Black Weeping Still Sunken Brackish Echoing', 'Conduits Sluices Reservoir Baths Wells Culverts'],
  ruin: ['Tangled Fallen Green Roofless Strangled Mouldering', 'Cloisters Gardens Courts Arcades Terraces Orchard'],
  forge: ['Smouldering Iron Ashen Red Roaring Cinder Blackened', 'Foundry Kilns Furnaces Smithies Crucible Works'],
};

export const nameFloor = (depth: number, dice: Dice): string =>
  `The ${WORDS[stratumAt(depth)].map((words) => dice.pick(words.split(' '))).join(' ')}`;
