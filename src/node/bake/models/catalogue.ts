import { THEMES, type ThemeName } from '../../../core/content/themes';
import type { Budget } from './bake';
import type { Blueprint } from './blueprint';
import { brain } from './creatures/brain/brain';
import { chaser } from './creatures/chaser/chaser';
import { citizen } from './creatures/citizen/citizen';
import { clinger } from './creatures/clinger/clinger';
import { coil } from './creatures/coil/coil';
import { colossus } from './creatures/colossus/colossus';
import { construct } from './creatures/construct/construct';
import { eye } from './creatures/eye/eye';
import { gazer } from './creatures/gazer/gazer';
import { golem } from './creatures/golem/golem';
import { hive } from './creatures/hive/hive';
import { hulk } from './creatures/hulk/hulk';
import { ivy } from './creatures/ivy/ivy';
import { kraken } from './creatures/kraken/kraken';
import { roach } from './creatures/roach/roach';
import { seep } from './creatures/seep/seep';
import { serpent } from './creatures/serpent/serpent';
import { shoot } from './creatures/shoot/shoot';
import { skipper } from './creatures/skipper/skipper';
import { slayer } from './creatures/slayer/slayer';
import { tentacle } from './creatures/tentacle/tentacle';
import { warden } from './creatures/warden/warden';
import { wisp } from './creatures/wisp/wisp';
import { DRESSING } from './dressing/dressing';
import { handBomb, handCrossbow, handSword } from './held/weapons';
import { bomb } from './items/bomb';
import { bolt } from './items/crossbow';
import { bolts, bombs, crossbow, potion, sword } from './items/supplies';
import { gold, key, relic } from './items/treasure';
import { button } from './props/button';
import { crate } from './props/crate';
import { rubble, splinters } from './props/debris';
import { gate, portcullis } from './props/doors';
import { exit } from './props/exit';
import { banner, chains, sconce } from './props/hangings';
import { scree, spikes, trapdoor } from './props/hazards';
import { lockedGate } from './props/locked-gate';
import { arrow, lever, plate } from './props/mechanisms';
import { plaque } from './props/plaque';
import { skulls, urn } from './props/remains';
import { secretStone } from './props/secret-stone';
import { stairs } from './props/stairs';
import { seal, teleporter } from './props/wards';

interface Entry extends Budget {
  name: string;
  build: () => Blueprint;
}

/** For creatures that come fifty at a time. */
const CROWD: Budget = { near: 3500, far: 450 };
const HELD: Budget = { near: 5000, far: 2300 };
const PICK_UP: Budget = { near: 1800, far: 400 };

export const CATALOGUE: Entry[] = [
  { name: 'chaser', build: chaser, near: 7000, far: 1200 },
  { name: 'hulk', build: hulk, near: 9000, far: 1800 },
  { name: 'colossus', build: colossus, near: 11000, far: 2200 },
  { name: 'golem', build: golem, ...CROWD },
  { name: 'roach', build: roach, ...CROWD },
  { name: 'construct', build: construct, ...CROWD },
  { name: 'clinger', build: clinger, ...CROWD },
  { name: 'brain', build: brain, ...CROWD },
  { name: 'eye', build: eye, ...CROWD },
  { name: 'seep', build: seep, ...CROWD },
  { name: 'skipper', build: skipper, ...CROWD },
  { name: 'gazer', build: gazer, ...CROWD },
  { name: 'serpent', build: serpent, ...CROWD },
  { name: 'coil', build: coil, near: 260, far: 60 },
  { name: 'slayer', build: slayer, near: 5000, far: 800 },
  { name: 'wisp', build: wisp, near: 300, far: 80 },
  { name: 'citizen', build: citizen, ...CROWD },
  { name: 'ivy', build: ivy, ...CROWD },
  { name: 'shoot', build: shoot, near: 1200, far: 160 },
  { name: 'kraken', build: kraken, near: 7000, far: 1200 },
  { name: 'tentacle', build: tentacle, near: 2400, far: 300 },
  { name: 'hive', build: hive, near: 6000, far: 900 },
  { name: 'warden', build: warden, near: 9000, far: 1800 },
  { name: 'hand-sword', build: handSword, ...HELD },
  { name: 'hand-crossbow', build: handCrossbow, ...HELD },
  { name: 'hand-bomb', build: handBomb, ...HELD },
  { name: 'sword', build: sword, ...PICK_UP },
  { name: 'bombs', build: bombs, ...PICK_UP },
  { name: 'crossbow', build: crossbow, ...PICK_UP },
  { name: 'bolts', build: bolts, ...PICK_UP },
  { name: 'potion', build: potion, ...PICK_UP },
  { name: 'key', build: key, ...PICK_UP },
  { name: 'gold', build: gold, ...PICK_UP },
  { name: 'relic', build: relic, ...PICK_UP },
  { name: 'bomb', build: bomb, near: 900, far: 250 },
  { name: 'bolt', build: bolt, near: 250, far: 100 },
  { name: 'gate', build: gate, near: 2000, far: 600 },
  { name: 'portcullis', build: portcullis, near: 2000, far: 600 },
  { name: 'lever', build: lever, near: 1000, far: 250 },
  { name: 'plate', build: plate, near: 1000, far: 300 },
  { name: 'crate', build: crate, near: 2000, far: 500 },
  { name: 'arrow', build: arrow, near: 300, far: 220 },
  { name: 'exit', build: exit, near: 3400, far: 1000 },
  { name: 'stairs', build: stairs, near: 3000, far: 900 },
  { name: 'seal', build: seal, near: 2000, far: 1100 },
  { name: 'teleporter', build: teleporter, near: 2000, far: 700 },
  { name: 'locked-gate', build: lockedGate, near: 4200, far: 900 },
  { name: 'button', build: button, near: 2000, far: 450 },
  { name: 'plaque', build: plaque, near: 1200, far: 400 },
  ...(Object.keys(THEMES) as ThemeName[]).map((theme) => ({
    name: `${theme}-secret-stone`,
    build: () => secretStone(theme),
    near: 600,
    far: 80,
  })),
  { name: 'spikes', build: spikes, near: 1300, far: 450 },
  { name: 'trapdoor', build: trapdoor, near: 1400, far: 350 },
  { name: 'scree', build: scree, near: 1500, far: 300 },
  { name: 'sconce', build: sconce, near: 500, far: 140 },
  { name: 'rubble', build: rubble, near: 2000, far: 600 },
  { name: 'splinters', build: splinters, near: 900, far: 300 },
  { name: 'banner', build: banner, near: 500, far: 220 },
  { name: 'chains', build: chains, near: 1100, far: 320 },
  { name: 'urn', build: urn, near: 600, far: 150 },
  { name: 'skulls', build: skulls, near: 1400, far: 300 },
  ...Object.entries(DRESSING).map(([name, build]) => ({ name, build, near: 900, far: 150 })),
];
