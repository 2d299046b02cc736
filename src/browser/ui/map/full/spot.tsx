import { counted } from '../../../../core/content/counted';
import { nameOfWhole } from '../../../../core/play/faced';
import type { Cell } from '../../../../core/sim/grid';
import type { View } from '../../../../core/view/view';
import { capitalised, shown } from '../../words';
import { knownAddition } from '../added-terrain';
import { knownTerrain } from '../chart';
import type { Automap } from './automap';

const NAMES: Record<string, string> = {
  bedrock: 'rock',
  cross: 'crossed floor',
  rough: 'rough ground',
  brick: 'brick wall',
  timber: 'timber wall',
  arrow: 'one-way floor',
  plaque: 'inscription',
  'locked-gate': 'locked gate',
};

/** What the player knows to be on a cell, topmost first. */
function namesOn(view: View, cell: Cell): string[] {
  const { knowledge, level, cells } = view;
  const creatures = [...knowledge.creatures]
    .filter(([creature, stance]) => knowledge.cellsUnder(creature, stance).includes(cell))
    .map(([creature, { isAsleep }]) => {
      const name = `${isAsleep ? 'sleeping ' : ''}${nameOfWhole(level, creature)}`;
      return knowledge.present.has(creature) ? name : `${name}, when last seen`;
    });
  const things = knowledge.things.filter((thing) => knowledge.cellsOf(thing).includes(cell)).map(({ model }) => model);
  const worded = (name: string): string => NAMES[name] ?? name;
  const ground = knownAddition(view, cell)?.title ?? worded(knownTerrain(cells, cell) ?? 'unexplored');
  return [...new Set([...creatures, ...things.map(worded), ground])];
}

/** Says what is under the cursor, and how far off it is. */
export function Spot({ map }: { map: Automap }) {
  const { spot, game, edition } = map;
  const { view, level, state } = game;
  const note = view.knowledge.notes.get(spot);
  const steps = map.isTravelling ? undefined : map.route?.length;
  const way = map.isTravelling ? 'On the way' : steps ? `${counted(steps, 'step')} away` : 'No known way';
  return (
    <section class="spot" aria-label="Under the cursor" aria-live="polite" data-edition={edition.value}>
      <strong>{capitalised(namesOn(view, spot).join(' · '))}</strong>
      <em>
        {spot === state.player ? 'You are here' : way} · {level.grid.point(spot).join(', ')}
      </em>
      {note && <q>{shown(note)}</q>}
    </section>
  );
}
