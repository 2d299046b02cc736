import { withExpectations } from './expectations';
import { type Plan, Refusal, withKeys, withThing } from './plan';
import { type Data, isMapping, listed, type Mapping, unlisted } from './text/data';
import { idOf, type Thing, withFields } from './thing';

/** Makes what gives ids that are not taken: each is the first free one of the form `door`, `door2`, `door3`. */
export function idsBeside(things: readonly Thing[]): (stem: string) => string {
  const taken = new Set(things.map(idOf));
  const counts = new Map<string, number>();
  return (stem) => {
    const bare = stem.replace(/\d+$/, '');
    let [id, count] = [stem, counts.get(bare) ?? 2];
    while (taken.has(id)) id = `${bare}${count++}`;
    counts.set(bare, count);
    taken.add(id);
    return id;
  };
}

/** A thing, with what it names renamed. A name that becomes `undefined` is dropped. */
export function renaming(thing: Thing, names: ReadonlyMap<Data, string | undefined>): Thing {
  const { opens, to } = thing.fields;
  const renamed = (id: Data): Data => (names.has(id) ? names.get(id) : id);
  if (names.has(to)) return withFields(thing, { to: renamed(to) });
  if (!listed(opens).some((id) => names.has(id))) return thing;
  return withFields(thing, { opens: unlisted(listed(opens).flatMap((id) => [renamed(id)].filter(Boolean))) });
}

/** The wires that led to them go too. */
export function withoutThings(plan: Plan, gone: ReadonlySet<Thing>): Plan {
  if (gone.size === 0) return plan;
  const kept = plan.things.filter((thing) => !gone.has(thing));
  const left = new Set(kept.map(idOf));
  const names = new Map(
    [...gone].map(idOf).flatMap((id) => (id === undefined || left.has(id) ? [] : [[id, undefined]])),
  );
  return { ...plan, things: kept.map((thing) => renaming(thing, names)) };
}

/** Wires and tests follow the new id. */
export function withId(plan: Plan, thing: Thing, id: string | undefined): Plan {
  const old = idOf(thing);
  if (id !== undefined && plan.things.some((other) => other !== thing && idOf(other) === id)) {
    throw new Refusal('Another thing has that id');
  }
  const next = withThing(plan, thing, withFields(thing, { id }));
  if (old === undefined || id === undefined) return next;
  const names = new Map([[old, id]]);
  const rekeyed = (byId: Data): Data =>
    isMapping(byId)
      ? Object.fromEntries(Object.entries(byId).map(([key, each]) => [names.get(key) ?? key, each]))
      : byId;
  const follow = ({ creatures, wounds }: Mapping): Mapping => ({
    creatures: rekeyed(creatures),
    wounds: rekeyed(wounds),
  });
  const things = next.things.map((each) => renaming(each, names));
  return withKeys({ ...next, things }, { tests: withExpectations(plan.keys.tests, follow) });
}
