import type { Species } from '../../content/creatures';
import { type Heading, reverse } from '../../sim/direction';
import type { Cell } from '../../sim/grid';
import type { Spawn } from '../../sim/level';
import { STATION_REACH } from '../../sim/movers/commuter';
import type { Field } from '../field';
import { MAX_BODIES } from '../limits';
import { placeBody } from './body';
import { type CreatureValues, creatureKeys, hasTail, USUAL_FACING, USUAL_TAIL } from './creature-keys';
import type { Site, Thing } from './site';
import { type ThingKind, thingKind } from './thing-kind';

/** How a level file places a row of the table of creatures. */
export const creatureThing = (species: Species): ThingKind =>
  thingKind(
    'A creature, placed by its head or its top-left cell.',
    creatureKeys(species),
    (values: CreatureValues, keys) => {
      const spawn = spawnOf(species, values);
      const { stations, tail = Array<Heading>(hasTail(species) ? USUAL_TAIL : 0).fill(reverse(spawn.facing)) } = values;
      const { count = 0, species: partSpecies } = species.parts ?? {};
      const parts = tail.length || (typeof count === 'number' ? count : spawn.tuning[count]);
      const part = partSpecies && spawnOf(partSpecies);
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
  );

/** Without values, the kind as it usually is. */
function spawnOf(species: Species, values: CreatureValues = {}): Spawn {
  const size = values.size ?? species.size ?? 1;
  const width = species.force === undefined ? 1 : size;
  const { gaits } = species;
  const tuning = Object.entries(species.tuning ?? {})
    .map(([key, usual]) => [key, Number(values[key] ?? usual)] as const)
    .filter(([, value]) => Number.isFinite(value));
  return {
    kind: species,
    mover: gaits ? gaits.family(values.moves ?? gaits.usual) : species.mover,
    facing: values.facing ?? USUAL_FACING,
    asleep: values.asleep ?? species.stares ?? false,
    size,
    force: values.force ?? species.force ?? 0,
    height: values.height ?? size,
    health: values.health ?? (species.health ?? 1) * width,
    damage: (species.damage ?? 1) * width,
    parts: 0,
    ordinal: 0,
    tuning: Object.fromEntries(tuning),
    stations: [],
  };
}

function readStations(items: readonly Field[], site: Site, thing: Thing): Cell[] {
  const stations = items.map((item) => site.readFloor(item, 'station'));
  const legs = [thing.at, ...stations];
  legs.forEach((from, i) => {
    const next = i % stations.length;
    if (site.grid.gap(from, stations[next]) <= STATION_REACH) return;
    items[next].fail(`this station is more than ${STATION_REACH} cells from ${site.where(from)}; put one between`);
  });
  return stations;
}
