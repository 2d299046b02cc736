import type { TerrainPack } from '../../../core/content/terrain-pack';
import { parseLevel } from '../../../core/formats/level-file';
import { ROOM, roomFor } from '../../../core/play/study/room';
import { type Hunting, huntingOf } from '../../../core/play/study/routes';
import type { Grid } from '../../../core/sim/grid';
import type { Build } from '../../../core/sim/kind';

/** Where it does not fit is dimmed. */
const TINTS = { [ROOM.none]: [8, 6, 5, 120], [ROOM.bySmashing]: [255, 171, 71, 110], [ROOM.clear]: [90, 170, 255, 60] };

export interface Order {
  readonly text: string;
  readonly packs: readonly TerrainPack[];
  readonly wantsHunting: boolean;
  readonly build?: Build;
}

export interface Survey {
  readonly hunting?: Hunting;
  /** A pixel to a cell. */
  readonly room?: ImageData;
}

function pictureOf(grid: Grid, room: Uint8Array): ImageData {
  const image = new ImageData(grid.width, grid.height);
  for (let y = 0; y < grid.height; y++) {
    for (let x = 0; x < grid.width; x++)
      image.data.set(TINTS[room[grid.cell(x, y)] as keyof typeof TINTS], (y * grid.width + x) * 4);
  }
  return image;
}

addEventListener('message', ({ data: { text, packs, wantsHunting, build } }: MessageEvent<Order>) => {
  const { level } = parseLevel(text, packs);
  postMessage({
    hunting: wantsHunting ? huntingOf(level) : undefined,
    room: build && pictureOf(level.grid, roomFor(level, build)),
  } satisfies Survey);
});
