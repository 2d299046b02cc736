import { existsSync, mkdirSync, mkdtempSync, renameSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join, parse } from 'node:path';
import type { Command } from 'commander';
import { counted } from '../../core/content/counted';
import { importLevels } from '../../core/formats/imports/import';
import { InputError } from '../../core/formats/input-error';
import { readBytes, readText } from './files';
import { EXIT, type Exit, type ExitStatus, type Terminal } from './terminal';
import { unreadable } from './unreadable';

interface ImportOptions {
  out: string;
  force?: boolean;
}

type Files = readonly { name: string; text: string }[];

export function addImportCommand(program: Command, terminal: Terminal, exit: Exit): void {
  program
    .command('import')
    .description('make level files of a Sokoban collection or a Moving AI map')
    .argument('<file>', 'XSB or .sok text, or a .map file')
    .requiredOption('--out <dir>', 'the folder to write them in')
    .option('--force', 'replace different files that have their names')
    .action((path, options) => exit(importFile(path, options, terminal)));
}

function importFile(path: string, { out, force }: ImportOptions, terminal: Terminal): ExitStatus {
  let culprit = path;
  try {
    const files = importLevels(readText(path), parse(path).name);
    culprit = out;
    if (existsSync(out) && !statSync(out).isDirectory()) throw new InputError('this is a file, not a folder');
    for (const { name, text } of files) {
      culprit = join(out, name);
      if (!existsSync(culprit)) continue;
      if (!statSync(culprit).isFile()) throw new InputError('this is in the way, and is not a file');
      if (!force && readBytes(culprit).toString() !== text) {
        throw new InputError('a different file has this name, so nothing was written; --force replaces it');
      }
    }
    culprit = out;
    writeAll(out, files);
    const names = files.length === 1 ? files[0].name : `${files[0].name} to ${files[files.length - 1].name}`;
    terminal.say(`${counted(files.length, 'level')} in ${out}: ${names}`);
    return EXIT.fine;
  } catch (error) {
    return terminal.refuse(culprit, error instanceof Error && 'errno' in error ? unreadable(error) : error);
  }
}

/** All are written aside before any is moved into place, so a full disk leaves the folder as it was. */
function writeAll(folder: string, files: Files): void {
  mkdirSync(folder, { recursive: true });
  const aside = mkdtempSync(join(folder, '.import-'));
  try {
    for (const { name, text } of files) writeFileSync(join(aside, name), text);
    for (const { name } of files) renameSync(join(aside, name), join(folder, name));
  } finally {
    rmSync(aside, { recursive: true });
  }
}
