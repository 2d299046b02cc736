import { optional, schemaOf } from '../key-table';
import { TERRAIN_ENTRY } from '../legend-terrains';
import { GLYPHS } from '../level-map';
import { MAX_THINGS } from '../limits';
import { type Schema, word } from '../shape';

import { COMMON_KEYS, KIND_NAMES, KINDS } from './kinds';
import { LETTER } from './legend';

const refTo = (name: string): Schema => ({ $ref: `#/definitions/${name}` });

/** `thing`, and each kind by its name. */
export const THING_DEFINITIONS: Record<string, Schema> = {
  thing: {
    type: 'object',
    properties: schemaOf(COMMON_KEYS).properties,
    required: ['kind'],
    allOf: KIND_NAMES.map((kind) => ({
      if: { properties: { kind: { const: kind } }, required: ['kind'] },
      // biome-ignore lint/suspicious/noThenProperty: it is a keyword of JSON Schema
      then: refTo(kind),
    })),
  },
  ...Object.fromEntries(
    Object.entries(KINDS).map(([kind, { about, keys }]) => [
      kind,
      { description: about, ...schemaOf({ ...COMMON_KEYS, kind: optional(word([kind], 'kind'), about), ...keys }) },
    ]),
  ),
};

const WITH_CELL: Schema = { type: 'object', required: ['at'] };
const UNPLACED: Schema = { allOf: [refTo('thing'), { not: WITH_CELL }] };

export const THINGS = {
  schema: { type: 'array', items: { allOf: [refTo('thing'), WITH_CELL] }, maxItems: MAX_THINGS },
};
export const LEGEND = {
  schema: {
    type: 'object',
    propertyNames: { pattern: LETTER.source, not: { enum: GLYPHS } },
    additionalProperties: {
      anyOf: [UNPLACED, TERRAIN_ENTRY, { type: 'array', items: { anyOf: [UNPLACED, TERRAIN_ENTRY] } }],
    },
  },
};
