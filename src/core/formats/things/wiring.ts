import type { Level } from '../../sim/level';
import type { Field } from '../field';
import { quote } from '../input-error';
import { MAX_WIRES } from '../limits';
import { suggest } from '../suggest';
import type { Site } from './site';

/** Turns the ids that levers and plates name into indices, and tells each door what works it. */
export function wire(site: Site): Pick<Level, 'doors' | 'levers' | 'plates'> {
  const doors = site.doors.map((door) => ({ ...door, plates: [] as number[], byHand: true }));
  const indices = new Map(doors.flatMap(({ id }, index) => (id === undefined ? [] : [[id, index] as const])));

  let wires = 0;
  const doorNamed = (name: Field, owner: string): number => {
    if (++wires > MAX_WIRES) {
      name.fail(`levers and plates name more than the limit of ${MAX_WIRES.toLocaleString('en')} doors in all`);
    }
    const id = name.text();
    const index = indices.get(id);
    if (index === undefined) {
      const other = site.named.get(id);
      const hint = other ? `; that is the id of a ${other.kind}` : suggest(id, [...indices.keys()]);
      return name.fail(`this ${owner} opens ${quote(id)}, but no door has that id${hint}`);
    }
    doors[index].byHand = false;
    return index;
  };
  const resolve = (names: Field[], owner: string): number[] => [...new Set(names.map((n) => doorNamed(n, owner)))];

  const levers = site.levers.map((lever) => ({ ...lever, opens: resolve(lever.opens, 'lever') }));
  const plates = site.plates.map((plate) => ({ ...plate, opens: resolve(plate.opens, 'plate') }));
  plates.forEach(({ opens }, plate) => {
    for (const door of opens) doors[door].plates.push(plate);
  });
  return { doors, levers, plates };
}
