import type { Budget } from './bake';
import type { Blueprint } from './blueprint';
import { chaser } from './creatures/chaser/chaser';
import { colossus } from './creatures/colossus/colossus';
import { hulk } from './creatures/hulk/hulk';
import { crate } from './props/crate';
import { rubble, splinters } from './props/debris';
import { gate, portcullis } from './props/doors';
import { exit } from './props/exit';
import { banner, chains, sconce } from './props/hangings';
import { arrow, lever, plate } from './props/mechanisms';
import { skulls, urn } from './props/remains';

interface Entry extends Budget {
  name: string;
  build: () => Blueprint;
}

export const CATALOGUE: Entry[] = [
  { name: 'chaser', build: chaser, near: 7000, far: 1200 },
  { name: 'hulk', build: hulk, near: 9000, far: 1800 },
  { name: 'colossus', build: colossus, near: 11000, far: 2200 },
  { name: 'gate', build: gate, near: 2000, far: 600 },
  { name: 'portcullis', build: portcullis, near: 2000, far: 600 },
  { name: 'lever', build: lever, near: 1000, far: 250 },
  { name: 'plate', build: plate, near: 1000, far: 300 },
  { name: 'crate', build: crate, near: 2000, far: 500 },
  { name: 'arrow', build: arrow, near: 300, far: 220 },
  { name: 'exit', build: exit, near: 3400, far: 1000 },
  { name: 'sconce', build: sconce, near: 500, far: 140 },
  { name: 'rubble', build: rubble, near: 2000, far: 600 },
  { name: 'splinters', build: splinters, near: 900, far: 300 },
  { name: 'banner', build: banner, near: 500, far: 220 },
  { name: 'chains', build: chains, near: 1100, far: 320 },
  { name: 'urn', build: urn, near: 600, far: 150 },
  { name: 'skulls', build: skulls, near: 1400, far: 300 },
];
