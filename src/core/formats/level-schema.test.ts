import { readdirSync, readFileSync } from 'node:fs';
import Ajv from 'ajv';
import { expect, test } from 'vitest';
import { parse, stringify } from 'yaml';
import { LEVEL_KEYS } from './level-file';
import { LEVEL_SCHEMA } from './level-schema';
import { refusal } from './testing/refusal';
import { KINDS } from './things/kinds';

const ajv = new Ajv({ strictTypes: false });
const isValid = ajv.compile(JSON.parse(JSON.stringify(LEVEL_SCHEMA)));
const MAP = '@.......\n........\n........\n........\n';
const verdicts = (level) => ({ reader: refusal(stringify(level)) === 'accepted', schema: isValid(level) });

test('it accepts every level in the repository, as another YAML library reads it', () => {
  const paths = ['assets/campaign', 'assets/bestiary', 'e2e/scenarios'].flatMap((folder) =>
    readdirSync(folder, { recursive: true, encoding: 'utf8' })
      .filter((name) => name.endsWith('.yaml'))
      .map((name) => `${folder}/${name}`),
  );
  expect(paths.length).toBeGreaterThan(100);
  const faults = paths.flatMap((path) =>
    isValid(parse(readFileSync(path, 'utf8'), { merge: true })) ? [] : `${path}: ${ajv.errorsText(isValid.errors)}`,
  );
  expect(faults).toEqual([]);
});

test.each([
  ['no map', { map: undefined }],
  ['no start', { map: '...' }],
  ['two starts', { map: '@.@' }],
  ['an unknown key', { harts: 1 }],
  ['a newer format', { format: 2 }],
  ['an unknown theme', { theme: 'moon' }],
  ['an unknown weapon', { weapons: ['sword', 'axe'] }],
  ['an unknown stock', { carries: { rope: 1 } }],
  ['an unknown command', { solution: 'n x' }],
  ['a verb with no direction', { solution: 'n u' }],
  ['an unknown kind', { things: [{ kind: 'chasr', at: [1, 1] }] }],
  ['a thing with no cell', { things: [{ kind: 'crate' }] }],
  ['a cell of three numbers', { things: [{ kind: 'crate', at: [1, 1, 1] }] }],
  ['a key of another kind', { things: [{ kind: 'crate', at: [1, 1], side: 'north' }] }],
  ['a door with no side', { things: [{ kind: 'door', at: [1, 1] }] }],
  ['a lever that opens nothing', { things: [{ kind: 'lever', at: [1, 0], side: 'north', opens: [] }] }],
  ['a hunter on a slant', { things: [{ kind: 'chaser', at: [1, 1], facing: 'northeast' }] }],
  ['a long plaque', { things: [{ kind: 'plaque', at: [1, 0], side: 'north', text: 'x'.repeat(401) }] }],
  ['a tail that is no route', { things: [{ kind: 'serpent', at: [1, 1], tail: 'up' }] }],
  ['a citizen with no stations', { things: [{ kind: 'citizen', at: [1, 1], stations: [] }] }],
  ['a legend entry with a cell', { legend: { c: { kind: 'crate', at: [1, 1] } } }],
  ['a glyph as a legend letter', { legend: { O: { kind: 'crate' } } }],
  ['a word as a legend letter', { legend: { box: { kind: 'crate' } } }],
  ['a torch with no side', { torches: [{ at: [0, 0] }] }],
  ['a test that checks nothing', { tests: [{ expect: {} }] }],
  ['an unknown event', { tests: [{ expect: { events: ['sneeze'] } }] }],
])('both it and the reader refuse %s', (_, fault) => {
  expect(verdicts({ map: MAP, ...fault })).toEqual({ reader: false, schema: false });
});

const NEEDS = { side: 'north', facing: 'south', text: 'a', stations: [[0, 1]], to: [7, 3], opens: 'gate' };
const GATE = { kind: 'door', id: 'gate', at: [7, 2], side: 'north' };
const HOMES = { seep: '%', skipper: '~', kraken: '~' };

/** Each table of keys, and a level that holds some values of them. */
const PLACES = [
  ['the level', LEVEL_KEYS, (values) => ({ map: MAP, hearts: 99, ...values })],
  ...Object.entries(KINDS).map(([kind, { keys }]) => {
    const needs = Object.fromEntries(Object.entries(NEEDS).filter(([name]) => keys[name]?.isNeeded));
    const rows = Array(10).fill((HOMES[kind] ?? '.').repeat(9).padStart(10, '.'));
    const at = kind === 'serpent' ? [1, 5] : [1, 0];
    const [map, others] = [`@${rows.join('\n').slice(1)}`, 'opens' in needs ? [GATE] : []];
    return [kind, keys, (values) => ({ map, things: [{ kind, at, ...needs, ...values }, ...others] })];
  }),
];

test.each(PLACES)('it and the reader agree on each range and default of %s', (_, keys, levelWith) => {
  expect(verdicts(levelWith({}))).toEqual({ reader: true, schema: true });
  for (const [name, { schema }] of Object.entries(keys)) {
    expect(schema.description, name).toMatch(/^\p{Lu}.+\.$/u);
    const { minimum, maximum } = schema;
    const good = [schema.default, minimum, maximum].filter((value) => value !== undefined);
    const bad = [[[[]]], ...(minimum === undefined ? [] : [minimum - 1, maximum + 1, minimum + 0.5])];
    for (const value of [...good, ...bad]) {
      const isGood = good.includes(value);
      expect(verdicts(levelWith({ [name]: value })), `${name}: ${value}`).toEqual({ reader: isGood, schema: isGood });
    }
  }
});
