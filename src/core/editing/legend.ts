import { FLOOR } from '../content/terrain';
import { isGlyph } from '../formats/level-map';
import { glyphAt, type Plan, withGlyphs } from './plan';
import { type Data, isList, isMapping, isSame, listed, lowered, type Mapping, respelt, wordOf } from './text/data';
import type { Thing } from './thing';

/** What a letter stands for. */
interface Meaning {
  /** Floor, or the name of a terrain. */
  readonly ground: string;
  readonly things: readonly Mapping[];
}

/** A glyph is two code units at most. */
const isName = (glyph: string): boolean => glyph.length > 2;
const isTerrain = (item: Data): boolean => 'terrain' in lowered(item);

export function legendOf({ legend }: Mapping): Map<string, Meaning> {
  const meanings = new Map<string, Meaning>();
  for (const [letter, entry] of Object.entries(isMapping(legend) ? legend : {})) {
    const items = listed(entry).map(lowered);
    const name = wordOf(items.find(isTerrain)?.terrain);
    const things = items.filter((item) => !isTerrain(item));
    if (isGlyph(letter) || (!isName(name) && things.length === 0)) continue;
    meanings.set(letter, { ground: isName(name) ? name : FLOOR, things });
  }
  return meanings;
}

/** A plan's rows as its file must have them, the legend that they need, and the things that their letters place. */
export function withLetters(plan: Plan): { rows: Plan['rows']; legend: Data; lettered: Set<Thing> } {
  const legend = { ...(isMapping(plan.keys.legend) && plan.keys.legend) };
  const meanings = legendOf(plan.keys);
  const kept = keepLetters(plan, meanings, legend);
  const cells = [...kept.values()].map(([{ at }]) => at);
  const marked = withGlyphs(plan, cells, (at) => kept.get(`${at}`)?.[0].letter ?? FLOOR);
  const oldRows = String(plan.keys.map).split('\n');
  const letters = new Map<string, string>();
  const lays = (letter: string, name: string): boolean =>
    meanings.get(letter)?.ground === name && meanings.get(letter)?.things.length === 0;
  const letterFor = (name: string): string => {
    const letter = letters.get(name) ?? [...meanings.keys()].find((each) => lays(each, name)) ?? mint(name, legend);
    letters.set(name, letter);
    return letter;
  };
  const rows = marked.rows.map((row, y) => {
    if (!row.some(isName)) return row;
    const old = [...(oldRows[y] ?? '')];
    return row.map((glyph, x) => (!isName(glyph) ? glyph : lays(old[x], glyph) ? old[x] : letterFor(glyph)));
  });
  const lettered = new Set([...kept.values()].flat());
  return { rows, lettered, legend: Object.keys(legend).length > 0 ? legend : plan.keys.legend };
}

/** Adds a letter for a terrain: one from its name, if any is free. */
function mint(name: string, legend: Record<string, Data>): string {
  const own = name.replace(/.*\/|[^a-z]/g, '');
  const others = Array.from({ length: 0x200 }, (_, code) => String.fromCharCode(0x41 + code));
  const isFree = (each: string): boolean => /\p{Lu}|\p{Ll}/u.test(each) && !isGlyph(each) && !(each in legend);
  const letter = [...own, ...own.toUpperCase(), ...others].find(isFree) ?? FLOOR;
  legend[letter] = { terrain: name };
  return letter;
}

/**
 * By cell, the things that keep their letter: all of them are there, on their own ground, as the legend has them.
 * Where it is the letter's only use, the legend follows the things. Any other thing leaves the legend for `things`.
 */
function keepLetters(plan: Plan, meanings: Map<string, Meaning>, legend: Record<string, Data>): Map<string, Thing[]> {
  const groups = new Map<string, Thing[]>();
  const uses = new Map<string, number>();
  for (const thing of plan.things) {
    if (thing.letter === undefined) continue;
    const key = `${thing.letter} ${thing.at}`;
    if (!groups.has(key)) uses.set(thing.letter, (uses.get(thing.letter) ?? 0) + 1);
    groups.set(key, [...(groups.get(key) ?? []), thing]);
  }
  const kept = new Map<string, Thing[]>();
  for (const group of groups.values()) {
    const { at, letter = '' } = group[0];
    const meaning = meanings.get(letter);
    if (meaning?.things.length !== group.length || group.some(({ index }, place) => index !== place)) continue;
    if (glyphAt(plan, at) !== meaning.ground || kept.has(`${at}`)) continue;
    if (!group.every(({ fields }, index) => isSame(fields, meaning.things[index]))) {
      if (uses.get(letter) !== 1) continue;
      const waiting = [...group];
      const old = legend[letter];
      const items = listed(old).map((item) => (isTerrain(item) ? item : respelt(waiting.shift()?.fields ?? {}, item)));
      legend[letter] = isList(old) ? items : items[0];
    }
    kept.set(`${at}`, group);
  }
  return kept;
}
