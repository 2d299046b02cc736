import { parseArgs } from 'node:util';
import { benchAutomap } from './automap';
import { benchCommands } from './commands';
import { benchEditor } from './editor';
import { benchForesight } from './foresight';
import { benchFrames, benchThemes } from './frames';
import { benchGenerator } from './generator';
import { benchHistory } from './history';
import { benchReaders } from './readers';
import { benchRefusals } from './refusals';
import { benchScript } from './script';
import { benchSolver } from './solver';
import { benchTurns } from './turns';

const { values, positionals: mapPaths } = parseArgs({ options: { only: { type: 'string' } }, allowPositionals: true });

const PARTS = {
  turns: [() => benchTurns(mapPaths)],
  history: [benchHistory],
  foresight: [benchForesight],
  solver: [benchSolver],
  generator: [benchGenerator],
  readers: [benchReaders, benchRefusals],
  commands: [benchCommands],
  map: [benchAutomap],
  editor: [benchEditor],
  frames: [benchFrames],
  script: [benchScript],
  themes: [benchThemes],
};

const wanted = Object.entries(PARTS).filter(([name]) => (values.only ?? name) === name);
if (wanted.length === 0) {
  console.error(`There is no part "${values.only}". Choose from: ${Object.keys(PARTS).join(', ')}.`);
  process.exit(2);
}
for (const bench of wanted.flatMap(([, benches]) => benches)) await bench();
