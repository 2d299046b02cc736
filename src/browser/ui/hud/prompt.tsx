import type { TerrainName } from '../../../core/content/terrain';
import type { Faced } from '../../../core/play/faced';
import type { Intent } from '../../input/bindings';
import { Keys } from '../keys';
import type { Readings } from './readings';

interface Wording {
  readonly name: string;
  readonly note?: string;
  /** The key that does what `name` says. */
  readonly intent?: Intent;
}

const TERRAIN: Partial<Record<TerrainName, Wording>> = {
  exit: { name: 'Take the way out', intent: 'forward' },
  pit: { name: 'Pit', note: 'no way across for you or a chaser' },
  timber: { name: 'Timber wall', note: 'a hulk could break it' },
  brick: { name: 'Brick wall', note: 'a colossus could break it' },
  'low roof': { name: 'Low roof', note: 'nothing tall fits under it' },
};

function wordingOf(faced: Faced): Wording | undefined {
  switch (faced.kind) {
    case 'lever':
      return { name: 'Pull the lever', intent: 'use' };
    case 'door':
      if (faced.worksBy === 'hand') return { name: faced.isOpen ? 'Shut the gate' : 'Open the gate', intent: 'use' };
      return { name: 'Portcullis', note: `a ${faced.worksBy} works it` };
    case 'creature':
      return { name: faced.name };
    case 'crate':
      return { name: 'Push the crate', intent: 'forward' };
    case 'plate':
      return { name: 'Plate', note: 'any weight holds it down' };
    case 'arrow':
      return { name: 'One-way floor', note: 'no step against the arrow' };
    case 'terrain':
      return TERRAIN[faced.name];
  }
}

export function Prompt({ readings }: { readings: Readings }) {
  const faced = readings.faced.value;
  const wording = faced && wordingOf(faced);
  if (!wording) return null;
  return (
    <p class="prompt ribbon">
      {wording.intent && <Keys of={[wording.intent]} />}
      <strong>{wording.name}</strong>
      {wording.note && <em>{wording.note}</em>}
    </p>
  );
}
