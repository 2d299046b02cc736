import type { TerrainName } from '../../../core/content/terrain';
import { INK, type Pen } from './pen';
import { Sketch } from './sketch';
import { creatureSymbol, markSymbol, PLAYER_OUTLINE, PROP_SYMBOLS, TERRAIN_SYMBOLS } from './symbols';

const ONE_CELL = { left: -0.6, top: -0.6, width: 1.2, height: 1.2 };

const terrain = (name: TerrainName) => (pen: Pen) => TERRAIN_SYMBOLS[name](pen, INK.floor);
const prop =
  (model: string, phase = 0) =>
  (pen: Pen) =>
    PROP_SYMBOLS[model](pen, phase);

const ENTRIES: [meaning: string, paint: (pen: Pen) => void][] = [
  ['You', (pen) => pen.token(INK.bone, PLAYER_OUTLINE)],
  ['Creature, facing east', (pen) => creatureSymbol(pen, 'chaser', 1, 90)],
  ['Its step, if you wait', (pen) => markSymbol(pen, { kind: 'step', width: 1 })],
  ['A coming bonk', (pen) => markSymbol(pen, { kind: 'bonk', width: 1 })],
  ['A coming strike', (pen) => markSymbol(pen, { kind: 'strike', width: 1 })],
  ['Exit', terrain('exit')],
  ['Gate, shut', prop('gate')],
  ['Gate, open', prop('gate', 1)],
  ['Portcullis', prop('portcullis')],
  ['Lever', prop('lever')],
  ['Plate', prop('plate')],
  ['Crate', prop('crate')],
  ['One-way floor', prop('arrow')],
  ['Pit', terrain('pit')],
  ['Low roof', terrain('low roof')],
  ['Timber wall', terrain('timber')],
  ['Brick wall', terrain('brick')],
];

export const Legend = () => (
  <ul class="legend">
    {ENTRIES.map(([meaning, paint]) => (
      <li key={meaning}>
        <Sketch
          window={ONE_CELL}
          paint={(pen) => {
            pen.box(INK.floor, 1.2);
            paint(pen);
          }}
        />
        {meaning}
      </li>
    ))}
  </ul>
);
