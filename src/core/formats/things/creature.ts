import type { Species } from '../../content/creatures';
import { COMPASS, directionOf, type Heading, reverse, WINDS } from '../../sim/direction';
import type { Cell } from '../../sim/grid';
import { MAX_SIZE } from '../../sim/kind';
import type { Spawn } from '../../sim/level';
import { GAITS } from '../../sim/movers/beeliner';
import { STATION_REACH } from '../../sim/movers/commuter';
import type { Field } from '../field';
import { quote } from '../input-error';
import type { Keys } from '../keys';
import { MAX_BODIES, MAX_TUNING } from '../limits';
import { placeBody } from './body';
import type { Site, Thing, ThingKind } from './site';

const MOST = 99;
const USUAL_TAIL = 4;
const MAX_STATIONS = 64;

const hasTail = ({ parts }: Species): boolean => parts?.count === 'tail';

function keysOf(species: Species): string[] {
  const isMortal = Number.isFinite(species.health ?? 1);
  return [
    ...['facing', 'asleep'],
    ...(hasTail(species) ? ['tail'] : isMortal ? ['health'] : []),
    ...(species.force === undefined ? [] : ['size', 'force', 'height']),
    ...(species.gaits ? ['moves'] : []),
    ...(species.commutes ? ['stations'] : []),
    ...Object.keys(species.tuning ?? {}),
  ];
}

/** How a level file places a row of the table of creatures. */
export const creatureThing = (species: Species): ThingKind => ({
  keys: keysOf(species),
  read(keys, owner) {
    const spawn = readSpawn(species, keys);
    const tail = hasTail(species) ? readTail(keys.get('tail'), spawn.facing) : [];
    const stations = species.commutes ? keys.need('stations', owner) : undefined;
    const { count = 0, species: partSpecies } = species.parts ?? {};
    const parts = tail.length || (typeof count === 'number' ? count : spawn.tuning[count]);
    const part = partSpecies && readSpawn(partSpecies);
    // It faces away from its neck, unless it was told otherwise.
    const facing = tail.length > 0 && !keys.get('facing') ? reverse(tail[0]) : spawn.facing;

    return (site, thing) => {
      if (site.creatures.length + parts >= MAX_BODIES) {
        site.fail(thing, `takes the level past the limit of ${MAX_BODIES.toLocaleString('en')} creatures and parts`);
      }
      const health = tail.length || spawn.health;
      placeBody(site, thing, thing.at, spawn);
      const route = stations ? readStations(stations, site, thing) : [];
      const whole: Spawn[] = [{ ...spawn, id: thing.id, at: thing.at, facing, parts, health, stations: route }];
      for (let i = 0, at = thing.at; part && i < parts; i++) {
        if (i >= tail.length) whole.push({ ...part, ordinal: i + 1 });
        else {
          at = site.grid.next(at, tail[i]);
          placeBody(site, thing, at, part);
          whole.push({ ...part, at, facing: reverse(tail[i]), asleep: spawn.asleep, ordinal: i + 1 });
        }
      }
      site.creatures.push(...whole);
    };
  },
});

/** Without keys, the kind as it usually is. */
function readSpawn(species: Species, keys?: Keys): Spawn {
  const size = keys?.get('size')?.integer(1, MAX_SIZE) ?? species.size ?? 1;
  const width = species.force === undefined ? 1 : size;
  const { gaits } = species;
  const tuning = Object.entries(species.tuning ?? {})
    .map(([key, usual]) => [key, keys?.get(key)?.integer(1, MAX_TUNING) ?? usual] as const)
    .filter(([, value]) => Number.isFinite(value));
  return {
    kind: species,
    mover: gaits ? gaits.family(keys?.get('moves')?.word(GAITS, 'way of moving') ?? gaits.usual) : species.mover,
    facing: readFacing(keys?.get('facing'), gaits ? WINDS : COMPASS),
    asleep: keys?.get('asleep')?.boolean() ?? species.stares ?? false,
    size,
    force: keys?.get('force')?.integer(0, MOST) ?? species.force ?? 0,
    height: keys?.get('height')?.integer(1, MOST) ?? size,
    health: keys?.get('health')?.integer(1, MOST) ?? (species.health ?? 1) * width,
    damage: (species.damage ?? 1) * width,
    parts: 0,
    ordinal: 0,
    tuning: Object.fromEntries(tuning),
    stations: [],
  };
}

const readFacing = (field: Field | undefined, words: readonly string[]): Heading =>
  field ? (words.indexOf(field.word(words, 'direction')) as Heading) : directionOf('south');

/** The steps from the head to the tip of the tail. */
function readTail(field: Field | undefined, facing: Heading): Heading[] {
  if (!field) return Array(USUAL_TAIL).fill(reverse(facing));
  const letters = field.text().replace(/\s/g, '').toLowerCase();
  if (!/^[nesw]+$/.test(letters)) {
    field.fail(`"tail" must be the steps from the head to the tip, such as "w w s", not ${quote(field.text())}`);
  }
  if (letters.length > MAX_TUNING) field.fail(`the tail is longer than the limit of ${MAX_TUNING} cells`);
  return Array.from(letters, (letter) => 'nesw'.indexOf(letter) as Heading);
}

function readStations(field: Field, site: Site, thing: Thing): Cell[] {
  const items = field.list();
  if (items.length === 0 || items.length > MAX_STATIONS) field.fail(`"stations" must list 1 to ${MAX_STATIONS} cells`);
  const stations = items.map((item) => site.readFloor(item, 'station'));
  const legs = [thing.at, ...stations];
  legs.forEach((from, i) => {
    const next = i % stations.length;
    if (site.grid.gap(from, stations[next]) <= STATION_REACH) return;
    items[next].fail(`this station is more than ${STATION_REACH} cells from ${site.where(from)}; put one between`);
  });
  return stations;
}
