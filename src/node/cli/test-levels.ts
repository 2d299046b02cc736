import type { Command } from 'commander';
import { InputError } from '../../core/formats/input-error';
import { runTests } from '../../core/play/scenario';
import { findLevelFiles } from './find-files';
import { levelsOf } from './levels-of';
import { EXIT, type Exit, type ExitStatus, type Terminal } from './terminal';

export function addTestCommand(program: Command, terminal: Terminal, exit: Exit): void {
  program
    .command('test')
    .description('run the tests in level files')
    .argument('<paths...>', 'level files, or folders to search at any depth')
    .action(async (paths) => exit(await testLevels(paths, terminal)));
}

/** A bad file is reported and the rest still run. */
async function testLevels(paths: readonly string[], terminal: Terminal): Promise<ExitStatus> {
  let passed = 0;
  let failed = 0;
  let hasBadInput = false;
  const refuse = (path: string, error: unknown): void => {
    terminal.refuse(path, error);
    hasBadInput = true;
  };

  for (const { label, load } of levelsOf(findLevelFiles(paths, refuse), refuse)) {
    const file = await load();
    if (!file) continue;
    for (const { name, faults } of runTests(file)) {
      if (faults.length === 0) {
        passed++;
        continue;
      }
      failed++;
      terminal.say(`FAIL ${label}: ${name}`);
      for (const fault of faults) terminal.say(`  ${fault}`);
    }
  }

  if (passed + failed > 0) terminal.say(`${passed} passed, ${failed} failed`);
  else if (!hasBadInput) refuse(paths.join(', '), new InputError('no tests found; a level lists them under "tests:"'));
  if (hasBadInput) return EXIT.badInput;
  return failed > 0 ? EXIT.failed : EXIT.fine;
}
