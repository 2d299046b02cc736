import type { CreatureName } from '../../../core/content/creatures';
import { LORE } from '../../../core/content/lore';
import { START_GLYPH } from '../../../core/content/terrain';
import { namesOf } from '../../../core/content/terrain-pack';
import type { Catalogue, Ground } from '../../../core/editing/catalogue';
import { kindOf, type Stamp } from '../../../core/editing/thing';
import { capitalised } from '../../ui/words';
import type { Brush } from '../tools/gesture';

export interface Swatch {
  readonly brush: Brush;
  readonly title: string;
  readonly about: string;
}

const ABOUT: Record<string, readonly [title: string, about: string]> = {
  bedrock: ['Bedrock', 'A wall that never breaks.'],
  floor: ['Floor', 'Open ground.'],
  exit: ['Exit', 'The way out.'],
  cross: ['No diagonals', 'Floor with no diagonal step on or off.'],
  'low roof': ['Low roof', 'Only a body of height 1 fits under it.'],
  brick: ['Brick wall', 'A colossus or a bomb breaks it.'],
  timber: ['Timber wall', 'A hulk or a bomb breaks it.'],
  pit: ['Pit', 'A crate fills it, and a large body strides over it.'],
  water: ['Water', 'A pit that no body spans.'],
  rough: ['Rough ground', 'Crates stop at it, and hunters avoid it.'],
  spikes: ['Spikes', 'They wound whoever steps on them.'],
  secret: ['Secret wall', 'It looks like bedrock, and opens when it is used.'],
  stairs: ['Stairs', 'An exit that leads down.'],
};

function groundSwatch({ glyph, title, like, dye }: Ground): Swatch {
  const [own, about] = ABOUT[like.name] ?? ABOUT.floor;
  if (glyph === START_GLYPH) return { brush: { glyph }, title: 'Start', about: 'Where the player begins.' };
  return {
    brush: { glyph },
    title: dye ? capitalised(title) : own,
    about: dye ? `A pack’s terrain, like ${like.name}.` : about,
  };
}

function thingSwatch(stamp: Stamp, catalogue: Catalogue): Swatch {
  const kind = kindOf(stamp);
  const species = catalogue.speciesOf(stamp);
  const lore = species && (species.guise ? species.guise.lore : LORE[kind as CreatureName][0]);
  const dressing =
    stamp.list === 'torches'
      ? 'A light on a wall of bedrock.'
      : `A prop, ${catalogue.props.get(kind) ? 'hung from the roof' : 'against bedrock'}.`;
  return {
    brush: stamp,
    title: capitalised((species ? namesOf(species).title : kind) || 'thing'),
    about: stamp.list === 'things' ? (lore ?? catalogue.kinds[kind]?.about ?? 'No such kind is known.') : dressing,
  };
}

export const swatchOf = (brush: Brush, catalogue: Catalogue): Swatch =>
  'glyph' in brush ? groundSwatch(catalogue.groundOf(brush.glyph)) : thingSwatch(brush, catalogue);

const nameOf = (brush: Brush): string => ('glyph' in brush ? brush.glyph : `${brush.list} ${kindOf(brush)}`);
export const isSameBrush = (a: Brush, b: Brush): boolean => nameOf(a) === nameOf(b);

/** Everything that the reader takes, in groups. */
export function brushesOf(catalogue: Catalogue): { heading: string; swatches: Swatch[] }[] {
  const things = Object.keys(catalogue.kinds).map((kind): Stamp => ({ list: 'things', fields: { kind } }));
  const props = [...catalogue.props.keys()].map((kind): Stamp => ({ list: 'props', fields: { kind } }));
  const isItem = (stamp: Stamp): boolean => catalogue.takes(stamp, 'price');
  const groups: Record<string, Stamp[]> = {
    Mechanisms: things.filter((stamp) => !catalogue.speciesOf(stamp) && !isItem(stamp)),
    Creatures: things.filter((stamp) => catalogue.speciesOf(stamp)),
    Items: things.filter(isItem),
    Dressing: [{ list: 'torches', fields: {} }, ...props],
  };
  return [
    { heading: 'Terrain', swatches: catalogue.grounds.map(groundSwatch) },
    ...Object.entries(groups).map(([heading, stamps]) => ({
      heading,
      swatches: stamps.map((stamp) => thingSwatch(stamp, catalogue)),
    })),
  ];
}
