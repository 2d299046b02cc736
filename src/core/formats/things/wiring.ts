import type { Cell } from '../../sim/grid';
import type { Level } from '../../sim/level';
import { SPIKES } from '../../sim/tile';
import type { Field } from '../field';
import { quote } from '../input-error';
import { MAX_WIRES } from '../limits';
import { suggest } from '../suggest';
import type { Site } from './site';

type Wired = Pick<Level, 'doors' | 'trapdoors' | 'levers' | 'plates' | 'buttons'>;

/** Turns the ids that levers, plates and buttons name into latches, and tells each barrier what works it. */
export function wire(site: Site): Wired {
  const unwired = <Placed>(placed: Placed) => ({
    ...placed,
    plates: [] as number[],
    buttons: [] as number[],
    unwired: true,
  });
  const [doors, trapdoors] = [site.doors.map(unwired), site.trapdoors.map(unwired)];
  const barriers = [...doors, ...trapdoors];
  const latches = new Map(barriers.flatMap(({ id }, latch) => (id === undefined ? [] : [[id, latch] as const])));

  let wires = 0;
  const latchNamed = (name: Field, owner: string): number => {
    if (++wires > MAX_WIRES) {
      name.fail(
        `levers, plates and buttons name more than the limit of ${MAX_WIRES.toLocaleString('en')} doors in all`,
      );
    }
    const id = name.text();
    const latch = latches.get(id);
    if (latch === undefined) {
      const other = site.named.get(id);
      const hint = other ? `; that is the id of a ${other.kind}` : suggest(id, [...latches.keys()]);
      if (other?.kind.endsWith('door')) name.fail(`this ${owner} opens ${quote(id)}, which has a fault of its own`);
      return name.fail(`this ${owner} opens ${quote(id)}, but no door has that id${hint}`);
    }
    if (doors[latch]?.locked) name.fail(`this ${owner} opens ${quote(id)}, but only a key opens a locked door`);
    barriers[latch].unwired = false;
    return latch;
  };
  const resolve = <Placed extends { at: Cell; opens: Field[] }>(triggers: Placed[], owner: string) =>
    triggers.flatMap((trigger) => {
      const link = () => ({ ...trigger, opens: [...new Set(trigger.opens.map((id) => latchNamed(id, owner)))] });
      return site.attempt(link, site.grid.point(trigger.at)) ?? [];
    });

  const levers = resolve(site.levers, 'lever');
  const held = { plates: resolve(site.plates, 'plate'), buttons: resolve(site.buttons, 'button') };
  for (const list of ['plates', 'buttons'] as const) {
    held[list].forEach(({ opens }, trigger) => {
      for (const latch of opens) barriers[latch][list].push(trigger);
    });
  }
  return { doors, trapdoors, levers, ...held };
}

/** Where each teleporter leads: to a cell, or to another teleporter by its id. */
export function linkTeleporters(site: Site): Map<Cell, Cell> {
  const ids = [...site.named].filter(([, { kind }]) => kind === 'teleporter').map(([id]) => id);
  const trapdoors = new Set(site.trapdoors.map(({ at }) => at));
  const landingOf = (to: Field): Cell => {
    if (Array.isArray(to.value)) return site.readFloor(to, 'far end');
    const other = site.named.get(to.text());
    if (other?.kind === 'teleporter') return other.at;
    return to.fail(`no teleporter has the id ${quote(to.text())}${suggest(to.text(), ids)}`);
  };
  const links = new Map<Cell, Cell>();
  for (const { at, to } of site.teleporters) {
    site.attempt(() => {
      const landing = landingOf(to);
      if (landing === at) to.fail('this teleporter leads to itself');
      if (site.tiles[landing] & SPIKES || trapdoors.has(landing)) {
        to.fail(`this teleporter leads onto ${site.terrainAt(landing)}; it needs safe floor`);
      }
      links.set(at, landing);
    }, site.grid.point(at));
  }
  return links;
}
