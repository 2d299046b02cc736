import { writeFileSync } from 'node:fs';
import type { Command } from 'commander';
import { counted } from '../../core/content/counted';
import type { PackTerrain, TerrainPack } from '../../core/content/terrain-pack';
import { readPack } from '../../core/formats/packs/read-pack';
import { zipPack } from '../../core/formats/packs/zip';
import { gatherPack } from './pack-files';
import { EXIT, type Exit, type ExitStatus, type Terminal } from './terminal';
import { unreadable } from './unreadable';

export function addPackCommand(program: Command, terminal: Terminal, exit: Exit): void {
  program
    .command('pack')
    .description('check a terrain pack, and list what it adds')
    .argument('<pack>', 'a folder or a zip')
    .option('--zip <file>', 'write its manifest and sheets to a new zip, to send')
    .action(async (path, { zip }) => exit(await checkPack(path, zip, terminal)));
}

async function checkPack(path: string, zip: string | undefined, terminal: Terminal): Promise<ExitStatus> {
  let pack: TerrainPack;
  try {
    pack = readPack(await gatherPack(path));
  } catch (error) {
    return terminal.refuse(path, error);
  }
  terminal.say(`${pack.name}: ${pack.title}`);
  for (const terrain of pack.terrains)
    terminal.say(`  terrain ${terrain.name}, like ${terrain.like}, ${artOf(terrain)}`);
  for (const { name, like, model } of pack.creatures) terminal.say(`  creature ${name}, like ${like}, model ${model}`);
  if (zip === undefined) return EXIT.fine;
  try {
    writeFileSync(zip, zipPack(pack.files), { flag: 'wx' });
    return EXIT.fine;
  } catch (error) {
    return terminal.refuse(zip, unreadable(error));
  }
}

const artOf = ({ art }: PackTerrain): string =>
  art ? `${counted(art.tiles.length, 'tile')} of ${art.size}` : 'no sheet';
