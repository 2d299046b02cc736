import { ITEMS } from '../../../core/content/items';
import { namesOf } from '../../../core/content/terrain-pack';
import type { KnownTerrain } from '../../../core/play/faced';
import type { Level } from '../../../core/sim/level';
import type { Mark } from '../../../core/view/marks';
import { useShell } from '../shell';
import { capitalised } from '../words';
import { addedSymbol } from './added-terrain';
import { noteSymbol, wireSymbol } from './annotations';
import { creatureSymbol, linkSymbol, markingOf } from './creature-symbols';
import { markSymbol } from './mark-symbols';
import { INK, type Pen } from './pen';
import { PROP_SYMBOLS } from './prop-symbols';
import { Swatch } from './swatch';
import { PLAYER_OUTLINE, TERRAIN_SYMBOLS } from './symbols';

type Paint = (pen: Pen) => void;

const terrain =
  (name: KnownTerrain): Paint =>
  (pen) =>
    TERRAIN_SYMBOLS[name](pen, INK.floor);
const prop =
  (model: string, phase = 0): Paint =>
  (pen) =>
    PROP_SYMBOLS[model](pen, phase);
const mark =
  (kind: Mark['kind']): Paint =>
  (pen) =>
    markSymbol(pen, { kind, width: 1, direction: 0 });
const creature =
  (name: string, isAsleep = false): Paint =>
  (pen) =>
    creatureSymbol(pen, { name, size: 1, yaw: 90, isAsleep });
const chain =
  (name: string): Paint =>
  (pen) => {
    const body = { name, size: 1, yaw: 0 };
    for (const x of [-1, 1]) linkSymbol(pen, body, { x, y: 0 });
    creatureSymbol(pen, body);
  };

const ENTRIES: [meaning: string, paint: Paint][] = [
  ['You', (pen) => pen.token(INK.bone, PLAYER_OUTLINE)],
  ['Hunter, facing east', creature('chaser')],
  ['Other foe', creature('roach')],
  ['Rooted foe', creature('brain')],
  ['Asleep', creature('eye', true)],
  ['Harmless', creature('citizen')],
  ['Serpent’s body', chain('coil')],
  ['Ivy', creature('shoot')],
  ['Tentacle', creature('tentacle')],
  ['Slayer’s trail', chain('wisp')],
  ['A step, if you wait', mark('step')],
  ['A coming bonk', mark('bonk')],
  ['A coming strike', mark('strike')],
  ['A coming blast', mark('blast')],
  ['A coming smash', mark('smash')],
  ['A coming gaze', mark('gaze')],
  ['This step costs a heart', mark('danger')],
  ['Danger of unknown cause', mark('mystery')],
  ['Not yet foreseen', mark('pending')],
  ['What a lever works', mark('wire')],
  ['Preview: a creature', mark('ghost')],
  ['Preview: you', mark('self')],
  ['Hint: step', mark('way')],
  ['Hint: act or wait here', mark('deed')],
  ['Wiring', (pen) => wireSymbol(pen, { from: { x: -0.6, y: 0 }, to: { x: 0.6, y: 0 }, isJump: false })],
  ['Your note', (pen) => pen.at(0.2, 0.2, () => noteSymbol(pen))],
  ['Lit bomb', prop('bomb')],
  ['Exit', terrain('exit')],
  ['Stairs', terrain('stairs')],
  ['Sealed exit', prop('seal')],
  ['Gate, shut', prop('gate')],
  ['Gate, open', prop('gate', 1)],
  ['Gate, locked', prop('locked-gate')],
  ['Portcullis', prop('portcullis')],
  ['Lever', prop('lever')],
  ['Button', prop('button')],
  ['Inscription', prop('plaque')],
  ['Plate', prop('plate')],
  ['Crate', prop('crate')],
  ['One-way floor', prop('arrow')],
  ['Teleporter', prop('teleporter')],
  ['Trapdoor, shut', prop('trapdoor')],
  ['Trapdoor, open', prop('trapdoor', 1)],
  ['Pit', terrain('pit')],
  ['Water', terrain('water')],
  ['Spikes', terrain('spikes')],
  ['Rough ground', terrain('rough')],
  ['No diagonals', terrain('cross')],
  ['Low roof', terrain('low roof')],
  ['Timber wall', terrain('timber')],
  ['Brick wall', terrain('brick')],
  ...ITEMS.map(({ name }): [string, Paint] => [capitalised(name), prop(name)]),
];

/** What a level's packs add. A secret wall is listed as the rock that it passes for. */
function entriesOf({ setting, creatures }: Level): typeof ENTRIES {
  const kinds = creatures.flatMap(({ kind }) => (kind.guise && !kind.part ? kind : []));
  const entries = [
    ...setting.terrains.map((added): [string, Paint] => [added.title, (pen) => addedSymbol(pen, added)]),
    ...kinds.map((kind): [string, Paint] => [
      namesOf(kind).title,
      (pen) => creatureSymbol(pen, { ...markingOf(kind), size: 1, yaw: 90 }),
    ]),
  ];
  return [...new Map(entries.map(([title, paint]) => [capitalised(title), paint]))];
}

const rowsOf = (entries: typeof ENTRIES) =>
  entries.map(([meaning, paint]) => (
    <li key={meaning}>
      <Swatch paint={paint} />
      {meaning}
    </li>
  ));

export function Legend() {
  const level = useShell().session.value?.readings.game.level;
  const added = level ? entriesOf(level) : [];
  return (
    <>
      <ul class="legend">{rowsOf(ENTRIES)}</ul>
      {added.length > 0 && (
        // biome-ignore lint/a11y/noNoninteractiveTabindex: a long one scrolls
        <ul class="legend added" aria-label="From packs" tabIndex={0}>
          {rowsOf(added)}
        </ul>
      )}
    </>
  );
}
