import { scatter } from '../../../../core/content/scatter';
import type { KnownTerrain } from '../../../../core/play/faced';
import { DIRECTIONS, DX, DY } from '../../../../core/sim/direction';
import type { Grid } from '../../../../core/sim/grid';
import { addedSymbol, cssOf, type Dye } from '../added-terrain';
import { INK, type Pen } from '../pen';
import { TERRAIN_SYMBOLS } from '../symbols';
import type { Patch } from './ground';

const WALL = 0.34;
const BLOCKS = ['#bba77f', '#a6926f', '#c9b58c', '#9b9070'];
const CRACKS = ['M-.47-.1l.2.06l.08.14l.16.03', 'M.12.47l-.05-.2l.13-.1M-.3-.28l.08.02', 'M.47-.25l-.2.04l-.07-.14'];

/** Lays the walls round the known floor of a patch, and the joints and symbols on it. */
export function paintStonework(
  context: CanvasRenderingContext2D,
  pen: Pen,
  grid: Grid,
  terrainAt: (x: number, y: number) => KnownTerrain | null,
  patch: Patch,
  dyeAt: (x: number, y: number) => Dye | undefined = () => undefined,
): void {
  const { left, top, across, down } = patch;
  const isRock = (x: number, y: number): boolean => terrainAt(x, y) === 'bedrock';
  const fill = (colour: string, boxes: number[]): void => {
    context.fillStyle = colour;
    for (let i = 0; i < boxes.length; i += 4) context.fillRect(boxes[i], boxes[i + 1], boxes[i + 2], boxes[i + 3]);
  };
  const [joints, shadows, mortar, piers]: number[][] = [[], [], [], []];
  const blocks = BLOCKS.map((): number[] => []);
  const dyed: [colour: string, box: number[]][] = [];

  for (let y = Math.max(0, top); y < Math.min(grid.height, top + down); y++) {
    let runFrom = left;
    for (let x = Math.max(0, left), right = Math.min(grid.width, left + across); x < right; x++) {
      const name = terrainAt(x, y);
      if (name === null || name === 'bedrock') {
        runFrom = x + 1;
        continue;
      }
      const luck = scatter(y, x);
      const dye = name === 'floor' ? undefined : dyeAt(x, y);
      if (dye) pen.at(x + 0.5, y + 0.5, () => addedSymbol(pen, dye));
      else if (name !== 'floor') pen.at(x + 0.5, y + 0.5, () => TERRAIN_SYMBOLS[name](pen, '#0000'));
      else if (luck < 0.09) pen.at(x + 0.5, y + 0.5, () => pen.stroke('#2a201866', 0.025, CRACKS[(x + y) % 3]));
      if (x > runFrom) joints.push(x - 0.025, y, 0.05, 1);
      joints.push(x, y - 0.025, 1, 0.05);
      for (const side of DIRECTIONS) {
        if (!isRock(x + DX[side], y + DY[side])) continue;
        /** A box along this side: so far along it, and so far out from the floor's edge. */
        const strip = (from: number, to: number, near: number, far: number): number[] => {
          const out = side === 1 || side === 2 ? 1 + near : -far;
          return side & 1 ? [x + out, y + from, far - near, to - from] : [x + from, y + out, to - from, far - near];
        };
        const split = 0.35 + 0.3 * scatter(x + side, y);
        shadows.push(...strip(0, 1, side === 0 || side === 3 ? -0.17 : -0.07, 0));
        mortar.push(...strip(0, 1, -0.025, WALL));
        blocks[Math.floor(luck * 4)].push(...strip(0.02, split - 0.02, 0.02, WALL - 0.03));
        blocks[Math.floor(luck * 16) % 4].push(...strip(split + 0.02, 0.98, 0.02, WALL - 0.03));
        const rock = dyeAt(x + DX[side], y + DY[side]);
        if (rock)
          dyed.push([
            `${cssOf(rock.colour)}dd`,
            [...strip(0.02, split - 0.02, 0.02, WALL - 0.03), ...strip(split + 0.02, 0.98, 0.02, WALL - 0.03)],
          ]);
        if (side & 1) continue;
        for (const way of [-1, 1])
          if (isRock(x + way, y)) piers.push(...strip(way < 0 ? -WALL : 1, way < 0 ? 0 : 1 + WALL, 0, WALL));
      }
    }
  }
  fill(INK.joint, joints);
  fill('#0a070677', shadows);
  fill('#120d09', mortar);
  for (const [i, colour] of BLOCKS.entries()) fill(colour, blocks[i]);
  for (const [colour, boxes] of dyed) fill(colour, boxes);
  fill(INK.rim, piers);
}
