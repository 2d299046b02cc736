import { COMPASS_LETTERS, toward } from '../sim/direction';
import type { Point } from '../sim/grid';
import type { Wire } from '../view/wires';
import type { Catalogue } from './catalogue';
import { positionOf, type Spot, thingAt, thingsOn } from './finding';
import { idsBeside } from './ids';
import { isOn, type Plan, withThing } from './plan';
import { type Data, listed, type Mapping, unlisted } from './text/data';
import { idOf, isAt, kindOf, middle, pointOf, type Stamp, stationsOf, type Thing, withFields, written } from './thing';

/** The keys that are set by dragging from a thing. */
const LEADS = ['opens', 'to', 'stations', 'tail'] as const;
export type Lead = (typeof LEADS)[number];

export const leadOf = (thing: Stamp, catalogue: Catalogue): Lead | undefined =>
  LEADS.find((key) => catalogue.takes(thing, key));

export const isBarrier = (thing: Thing): boolean => ['door', 'trapdoor'].includes(kindOf(thing));

export function wiresOf({ things }: Plan, catalogue: Catalogue): Wire[] {
  const named = new Map<Data, Thing>(things.filter(idOf).map((thing) => [idOf(thing), thing]));
  return things.flatMap((thing): Wire[] => {
    const { opens, to, stations } = thing.fields;
    if (!opens && !to && !stations) return [];
    const from = positionOf(thing, catalogue);
    const end = pointOf(to);
    const stops = (end ? [end] : stationsOf(thing)).map((at) => middle(at));
    const others = [...listed(opens), to].flatMap((id) => named.get(id) ?? []);
    return [
      ...others.map((other) => ({ from, to: positionOf(other, catalogue), isJump: !opens })),
      ...stops.map((stop, leg) => ({ from: stops[leg - 1] ?? from, to: stop, isJump: true })),
    ];
  });
}

/** What a wire from a thing would end on at a spot, if it ends on things. */
export function targetOf(plan: Plan, catalogue: Catalogue, source: Thing, spot: Spot): Thing | undefined {
  const isWanted = (other?: Thing): other is Thing => {
    if (!other || other === source) return false;
    if (isBarrier(source)) return catalogue.takes(other, 'opens');
    return catalogue.takes(source, 'opens')
      ? isBarrier(other)
      : kindOf(other) === 'teleporter' && kindOf(source) === 'teleporter';
  };
  return [thingAt(plan, catalogue, spot), ...thingsOn(plan, catalogue, spot.at)].find(isWanted);
}

/** Leads a thing's wire to a spot, or takes away the one that is there. Gives nothing if it cannot end there. */
export function connected(plan: Plan, catalogue: Catalogue, source: Thing, spot: Spot): Plan | undefined {
  const target = targetOf(plan, catalogue, source, spot);
  if (target) return isBarrier(source) ? joined(plan, target, source) : joined(plan, source, target);
  const { at } = spot;
  if (isAt(at, source.at) || !isOn(plan, at)) return undefined;
  const lead = leadOf(source, catalogue);
  if (lead === 'to') return withThing(plan, source, withFields(source, { to: written(at) }));
  if (lead !== 'stations') return undefined;
  const old = stationsOf(source);
  const others = old.filter((station) => !isAt(station, at));
  // A round that ends at home is what most authors mean.
  const home = others.length === 0 || isAt(others[others.length - 1], source.at) ? [source.at] : [];
  const stations = others.length < old.length ? others : [...others.slice(0, others.length - home.length), at, ...home];
  return withThing(plan, source, withFields(source, { stations: stations.map(written) }));
}

function joined(plan: Plan, source: Thing, target: Thing): Plan {
  const freshId = idsBeside(plan.things);
  const named = (thing: Thing): string => idOf(thing) ?? freshId(kindOf(thing));
  const id = named(target);
  const change = (ofSource: Mapping, ofTarget: Mapping): Plan =>
    withThing(withThing(plan, source, withFields(source, ofSource)), target, withFields(target, { id, ...ofTarget }));
  if (isBarrier(target)) {
    const opens = listed(source.fields.opens);
    return change({ opens: unlisted(opens.includes(id) ? opens.filter((each) => each !== id) : [...opens, id]) }, {});
  }
  if (target.fields.to) return change({ to: id }, {});
  const back = named(source);
  return change({ id: back, to: id }, { to: back });
}

/** `cells` run from beside the head to the tip. It then faces away from its neck. */
export function withTail(serpent: Thing, cells: readonly Point[]): Thing {
  const steps = cells.map(([x, y], i) => {
    const [fromX, fromY] = cells[i - 1] ?? serpent.at;
    return COMPASS_LETTERS[toward(x - fromX, y - fromY)];
  });
  return steps.length === 0 ? serpent : withFields(serpent, { tail: steps.join(' '), facing: undefined });
}
