import type { Attempt } from '../attempt';
import type { Field } from '../field';
import { type LevelMap, readCell, TOO_MANY_THINGS } from '../level-map';
import { MAX_THINGS } from '../limits';
import type { Legend } from './legend';
import { Site } from './site';

/** Places the map's letters in reading order, and then `things` in theirs. */
export function placeThings(
  map: LevelMap,
  mapField: Field,
  legend: Legend,
  things: Field | undefined,
  attempt: Attempt,
): Site {
  const site = new Site(map, attempt, legend.added);
  let count = 0;
  for (const { letter, at } of map.marks) {
    const row = map.grid.y(at);
    for (const template of legend.things.get(letter) ?? []) {
      if (++count > MAX_THINGS) mapField.fail(TOO_MANY_THINGS, row);
      attempt(() => template.place(site, at, () => mapField.line(row)), map.grid.point(at));
    }
  }
  if (Array.isArray(things?.value) && count + things.value.length > MAX_THINGS) things.fail(TOO_MANY_THINGS);
  for (const field of things?.list() ?? []) {
    attempt(() => {
      const { keys, owner, place } = legend.readTemplate(field);
      place(site, readCell(keys.need('at', owner), map.grid), () => field.line());
    }, field);
  }
  return site;
}
