import type { Command } from 'commander';
import { printLevel } from '../../core/formats/print-level';
import { MAX_DEPTH } from '../../core/generator/depths';
import { type FloorRequest, generateFloor, MAX_SIZE, MIN_SIZE } from '../../core/generator/floor';
import { STOCK_TEMPLATES } from '../../core/generator/stock-templates';
import { wholeNumber } from './option-values';
import type { Terminal } from './terminal';

export function addGenerateCommand(program: Command, terminal: Terminal): void {
  program
    .command('generate')
    .description('print a generated level with its solution')
    .requiredOption('--seed <text>', 'any text; the same seed gives the same level')
    .option('--depth <n>', `how deep it lies, from 1 to ${MAX_DEPTH}`, wholeNumber('depth', 1, MAX_DEPTH), 1)
    .option(
      '--size <n>',
      `cells a side, up to ${MAX_SIZE} (default: 4×4 rooms)`,
      wholeNumber('size', MIN_SIZE, MAX_SIZE),
    )
    .action((request: FloorRequest) => {
      const { file } = generateFloor(request, STOCK_TEMPLATES);
      terminal.sayFile(printLevel(file));
    });
}
