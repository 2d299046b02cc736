import { parseArgs } from 'node:util';
import { benchFrames } from './frames';
import { benchTurns } from './turns';

const { values, positionals: mapPaths } = parseArgs({ options: { only: { type: 'string' } }, allowPositionals: true });

if (values.only !== 'frames') benchTurns(mapPaths);
if (values.only !== 'turns') await benchFrames();
