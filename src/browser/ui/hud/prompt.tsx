import type { Faced, KnownTerrain } from '../../../core/play/faced';
import { LOW_ROOF, NO_DIAGONAL, ROUGH, SPIKES, type Tile, WALL, wallStrength } from '../../../core/sim/tile';
import type { Intent } from '../../input/bindings';
import { Keys } from '../keys';
import { contents, shown, turns } from '../words';
import { CostBadge } from './costs';
import type { OfReadings } from './readings';

interface Wording {
  readonly name: string;
  readonly note?: string;
  /** The key that does what `name` says. */
  readonly intent?: Intent;
}

const TERRAIN: Partial<Record<KnownTerrain, Wording>> = {
  exit: { name: 'Take the way out', intent: 'forward' },
  stairs: { name: 'Take the stairs', intent: 'forward' },
  pit: { name: 'Pit', note: 'too wide to step over; a crate would fill it' },
  water: { name: 'Deep water', note: 'nothing wades it; a crate would fill it' },
  spikes: { name: 'Spikes', note: 'they wound whatever steps on them' },
  rough: { name: 'Rough ground', note: 'no crate slides onto it' },
  cross: { name: 'Crossed floor', note: 'no diagonal step onto it or off it' },
  timber: { name: 'Timber wall', note: 'a hulk or a bomb could break it' },
  brick: { name: 'Brick wall', note: 'a colossus or a bomb could break it' },
  'low roof': { name: 'Low roof', note: 'nothing tall fits under it' },
};

const FLOOR_RULES = { 'low roof': LOW_ROOF, spikes: SPIKES, rough: ROUGH, cross: NO_DIAGONAL };

/** Like the built-in terrains, it is spoken of only if it has a rule to tell. */
function addedWording(like: KnownTerrain, { title, tile }: { title: string; tile: Tile }): Wording | undefined {
  const usual = TERRAIN[like];
  if (!usual || usual.intent) return usual;
  if (tile & WALL) return { name: title, note: breakersOf(wallStrength(tile)) };
  const rules = Object.entries(FLOOR_RULES).flatMap(([name, flag]) =>
    tile & flag ? [TERRAIN[name as KnownTerrain]?.note] : [],
  );
  return { name: title, note: rules.join(' · ') || usual.note };
}

const breakersOf = (strength: number): string | undefined =>
  [TERRAIN.timber, TERRAIN.brick][strength - 1]?.note ?? `no bomb breaks it: that takes a force of ${strength}`;

function wordingOf(faced: Exclude<Faced, { kind: 'plaque' }>): Wording | undefined {
  switch (faced.kind) {
    case 'lever':
      return { name: 'Pull the lever', intent: 'use' };
    case 'button': {
      const note = faced.left > 0 ? `${turns(faced.left)} left` : `it holds for ${turns(faced.turns)}`;
      return { name: 'Press the button', note, intent: 'use' };
    }
    case 'lock':
      if (faced.hasKey) return { name: 'Unlock the gate', note: 'it keeps the key', intent: 'use' };
      return { name: 'Locked gate', note: 'you need a key' };
    case 'door':
      if (faced.worksBy) return { name: 'Portcullis', note: `a ${faced.worksBy} works it` };
      return { name: faced.isOpen ? 'Shut the gate' : 'Open the gate', intent: 'use' };
    case 'trapdoor': {
      const unwired = faced.isOpen ? 'a crate would fill it' : 'it falls when you step off it';
      const note = faced.worksBy ? `a ${faced.worksBy} works it` : unwired;
      return { name: faced.isOpen ? 'Open trapdoor' : 'Trapdoor', note };
    }
    case 'creature': {
      const health = faced.health ? `health ${faced.health.join(' of ')}` : 'nothing kills it';
      return { name: faced.name, note: [health, ...faced.traits].join(' · ') };
    }
    case 'bomb':
      return { name: 'Lit bomb', note: `it explodes in ${turns(faced.turns)}` };
    case 'item':
      return {
        name: `${faced.price ? 'Buy' : 'Take'} ${contents(faced.gives)}`,
        note: faced.price ? `${faced.price} gold` : undefined,
        intent: 'forward',
      };
    case 'seal':
      return {
        name: 'Sealed way out',
        note: faced.goal === 'clear' ? 'it opens when no foe is left' : 'put a crate on every plate',
      };
    case 'crate':
      return { name: 'Push the crate', intent: 'forward' };
    case 'plate':
      return { name: 'Plate', note: 'any weight holds it down' };
    case 'arrow':
      return { name: 'One-way floor', note: 'no step against the arrow' };
    case 'teleporter':
      return { name: 'Enter the teleporter', note: 'it sends you on if the far end is clear', intent: 'forward' };
    case 'terrain':
      return faced.added ? addedWording(faced.name, faced.added) : TERRAIN[faced.name];
  }
}

/** Beyond this, an inscription is cut smaller. */
const LONG_TEXT = 140;
/** With more lines than this, they are run together so that none falls off the slab. */
const MOST_LINES = 10;

function Inscription({ text }: { text: string }) {
  const lines = text.split('\n');
  return (
    <blockquote class={`inscription ${text.length > LONG_TEXT ? 'long' : ''}`}>
      {lines.join(lines.length > MOST_LINES ? ' ' : '\n')}
    </blockquote>
  );
}

export function Prompt({ readings }: OfReadings) {
  const faced = readings.faced.value;
  if (faced?.kind === 'plaque') return <Inscription text={shown(faced.text)} />;
  const wording = faced && wordingOf(faced);
  if (!wording) return null;
  return (
    <p class="prompt ribbon">
      {wording.intent && <Keys of={[wording.intent]} />}
      <strong>{wording.name}</strong> {wording.note && <em>{wording.note}</em>}
      <CostBadge outlook={readings.outlook} of={wording.intent} />
    </p>
  );
}
