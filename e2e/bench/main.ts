import { parseArgs } from 'node:util';
import { benchFrames } from './frames';
import { benchGenerator } from './generator';
import { benchSolver } from './solver';
import { benchTurns } from './turns';

const { values, positionals: mapPaths } = parseArgs({ options: { only: { type: 'string' } }, allowPositionals: true });

const isWanted = (part: string): boolean => (values.only ?? part) === part;

if (isWanted('turns')) benchTurns(mapPaths);
if (isWanted('solver')) benchSolver();
if (isWanted('generator')) benchGenerator();
if (isWanted('frames')) await benchFrames();
