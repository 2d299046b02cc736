import { schemaOf } from './key-table';
import { LEVEL_KEYS } from './level-file';
import { THING_DEFINITIONS } from './things/things';

/** The JSON Schema of a level file, made from the tables that read it. */
export const LEVEL_SCHEMA = {
  $schema: 'http://json-schema.org/draft-07/schema#',
  title: 'Lockstep level',
  ...schemaOf(LEVEL_KEYS),
  definitions: THING_DEFINITIONS,
};
