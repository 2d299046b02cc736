import { parseArgs } from 'node:util';
import { benchFrames, benchThemes } from './frames';
import { benchSolver } from './solver';
import { benchTurns } from './turns';

const { values, positionals: mapPaths } = parseArgs({ options: { only: { type: 'string' } }, allowPositionals: true });

const isWanted = (part: string): boolean => (values.only ?? part) === part;

if (isWanted('turns')) benchTurns(mapPaths);
if (isWanted('solver')) benchSolver();
if (isWanted('frames')) await benchFrames();
if (isWanted('themes')) await benchThemes();
