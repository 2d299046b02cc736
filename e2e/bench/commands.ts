import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { writeInputs } from './command-inputs';
import { printRow } from './figures';

const REPORT_TIME = `data:text/javascript,import { writeSync } from 'node:fs';
process.on('exit', () => writeSync(3, String(process.cpuUsage().user + process.cpuUsage().system)))`;

/** What is given, and the command. */
const TRIALS = [
  ['the largest level', 'run largest.yaml --moves e'],
  ['100,000 moves', `run small.yaml --moves ${'.'.repeat(100_000)}`],
  ['100,000 moves in the largest level', `run largest.yaml --json --moves ${'ew'.repeat(50_000)}`],
  ['100 tests of the largest level', 'test tested.yaml'],
  ['5,000 files', 'test folder'],
  ['a campaign of 10,000', 'test campaign.yaml'],
  ['200 files that share a pack of 40 sheets', 'test packed'],
  ['the largest level', 'solve unsolved.yaml --fast --seconds 60'],
  ['50,000 teleporters to one cell', 'solve pads.yaml --seconds 60'],
  ['the largest level, by its solution', 'check largest.yaml --review 0'],
  ['5,000 files', 'check folder --review 0'],
  ['a campaign of 1,000, with reviews', 'check short-campaign.yaml'],
  ['one floor', 'generate --seed bench --depth 12'],
  ['512×512', 'generate --seed bench --size 512'],
  ['10,000 puzzles', 'import puzzles.sok --out puzzles'],
  ['a map of 1024×1024', 'import plain.map --out maps'],
  ['5,000 files', 'bundle folder --name A'],
  ['a campaign of 1,000', 'link short-campaign.yaml'],
  ['a replay of 100,000 moves', `link small.yaml --moves ${'.'.repeat(100_000)}`],
  ['40 sheets', 'pack packed/a --zip a.zip'],
];

/** Runs the built command, and gives its whole time on the processor. */
function timeOf(command: string, cwd: string): number {
  const args = ['--import', REPORT_TIME, resolve('build/lockstep.js'), ...command.split(' ')];
  const { status, stderr, output } = spawnSync(process.execPath, args, { cwd, stdio: [0, 'ignore', 'pipe', 'pipe'] });
  if (status !== 0) throw new Error(`lockstep ${command.slice(0, 60)} exited with ${status}\n${stderr}`);
  return Number(output[3]) / 1000;
}

export function benchCommands(): void {
  const folder = mkdtempSync(join(tmpdir(), 'lockstep-bench-'));
  try {
    writeInputs(folder);
    const against = { against: 'running a small level', againstMs: timeOf('run small.yaml --moves e', folder) };
    for (const [name, command] of TRIALS)
      printRow({ name: `${command.split(' ')[0]}: ${name}`, ms: timeOf(command, folder), ...against });
  } finally {
    rmSync(folder, { recursive: true });
  }
}
