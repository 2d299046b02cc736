import { parseArgs } from 'node:util';
import { benchAutomap } from './automap';
import { benchCommands } from './commands';
import { benchEditor } from './editor';
import { benchForesight } from './foresight';
import { benchFrames, benchThemes } from './frames';
import { benchGenerator } from './generator';
import { benchHistory } from './history';
import { benchReaders } from './readers';
import { benchScript } from './script';
import { benchSolver } from './solver';
import { benchTurns } from './turns';

const { values, positionals: mapPaths } = parseArgs({ options: { only: { type: 'string' } }, allowPositionals: true });

const isWanted = (part: string): boolean => (values.only ?? part) === part;

if (isWanted('turns')) benchTurns(mapPaths);
if (isWanted('history')) benchHistory();
if (isWanted('foresight')) await benchForesight();
if (isWanted('solver')) benchSolver();
if (isWanted('generator')) benchGenerator();
if (isWanted('readers')) benchReaders();
if (isWanted('commands')) benchCommands();
if (isWanted('map')) await benchAutomap();
if (isWanted('editor')) await benchEditor();
if (isWanted('frames')) await benchFrames();
if (isWanted('script')) await benchScript();
if (isWanted('themes')) await benchThemes();
