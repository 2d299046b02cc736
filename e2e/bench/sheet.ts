import sharp from 'sharp';
import { type TerrainName, terrainOf } from '../../src/core/content/terrain';
import type { LevelFile } from '../../src/core/formats/level-file';
import type { Cell } from '../../src/core/sim/grid';
import { begin, step } from '../../src/core/sim/step';

const [CELL, COLUMNS] = [6, 8];
const STONE = '#15130f';
const COLOURS: Partial<Record<TerrainName, string>> = {
  bedrock: STONE,
  secret: '#504060',
  brick: '#8a4530',
  timber: '#7d6a25',
  pit: '#45424f',
  trapdoor: '#77738a',
  water: '#2f6f9f',
  rough: '#98a07c',
  spikes: '#d08080',
  stairs: '#00e050',
};

/** Draws floors side by side: creatures red, items yellow, mechanisms violet and the solution as a line. */
export async function drawSheet(floors: readonly LevelFile[], path: string): Promise<void> {
  const { width, height } = floors[0].level.grid;
  const maps = floors.map(
    (floor, i) =>
      `<g transform="translate(${(i % COLUMNS) * (width + 1)} ${Math.floor(i / COLUMNS) * (height + 1)})">${draw(floor)}</g>`,
  );
  const [across, down] = [
    Math.min(COLUMNS, floors.length) * (width + 1),
    Math.ceil(floors.length / COLUMNS) * (height + 1),
  ];
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" width="${across * CELL}" height="${down * CELL}" viewBox="0 0 ${across} ${down}">${maps.join('')}</svg>`;
  await sharp(Buffer.from(svg)).flatten().png().toFile(path);
}

function draw({ level, solution = [] }: LevelFile): string {
  const { grid, tiles, doors, levers, buttons, plates, items, creatures } = level;
  const square = (at: Cell, fill: string, size = 1) =>
    `<rect x="${grid.x(at)}" y="${grid.y(at)}" width="${size}" height="${size}" fill="${fill}"/>`;
  const state = begin(level);
  const trail = solution.map((command) => {
    step(state, command);
    return `${grid.x(state.player) + 0.5},${grid.y(state.player) + 0.5}`;
  });
  return [
    `<rect width="${grid.width}" height="${grid.height}" fill="${STONE}"/>`,
    ...Array.from(tiles, (tile, at) => {
      const fill = COLOURS[terrainOf(tile).name] ?? '#bdb5a0';
      return fill === STONE ? '' : square(at, fill);
    }),
    ...[...doors, ...levers, ...buttons, ...plates].map(({ at }) => square(at, '#9040e0')),
    ...items.map(({ at }) => square(at, '#ffe000')),
    ...creatures.map(({ at, size }) => (at === undefined ? '' : square(at, '#e01010', size))),
    `<polyline points="${trail.join(' ')}" fill="none" stroke="#007030" stroke-width="0.25"/>`,
  ].join('');
}
