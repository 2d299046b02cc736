import { InputError } from '../../core/formats/input-error';
import { mismatches, playMoves } from '../../core/play/scenario';
import { findLevels } from './files';
import { EXIT, type ExitStatus, type Terminal } from './terminal';

/** A bad file is reported and the rest still run. */
export async function testLevels(paths: readonly string[], terminal: Terminal): Promise<ExitStatus> {
  let passed = 0;
  let failed = 0;
  let hasBadInput = false;
  const refuse = (path: string, error: unknown): void => {
    terminal.refuse(path, error);
    hasBadInput = true;
  };

  for (const { path, label, load } of await findLevels(paths, refuse)) {
    const file = await load().catch((error) => refuse(path, error));
    if (!file) continue;
    for (const { name, moves, expect } of file.tests) {
      const faults = mismatches(expect, playMoves(file.level, moves).outcome);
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
