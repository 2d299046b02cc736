import { schemaOf } from './key-table';
import { LEVEL_KEYS } from './level-file';
import { CAMPAIGN_KEYS } from './sharing/campaign-file';
import { THING_DEFINITIONS } from './things/schema';

/** The JSON Schema of a level file, made from the tables that read it. */
export const LEVEL_SCHEMA = {
  $schema: 'http://json-schema.org/draft-07/schema#',
  title: 'Lockstep level',
  ...schemaOf(LEVEL_KEYS),
  definitions: THING_DEFINITIONS,
};

/** Of each document in a campaign file: its heading, or a level. */
export const CAMPAIGN_SCHEMA = {
  $schema: LEVEL_SCHEMA.$schema,
  title: 'Lockstep campaign',
  if: { required: ['campaign'] },
  // biome-ignore lint/suspicious/noThenProperty: it is a keyword of JSON Schema
  then: schemaOf(CAMPAIGN_KEYS),
  else: schemaOf(LEVEL_KEYS),
  definitions: THING_DEFINITIONS,
};
