import type { Hunt } from '../../../core/play/study/hunts';
import { ROOM } from '../../../core/play/study/room';
import type { Grid } from '../../../core/sim/grid';
import type { Level } from '../../../core/sim/level';
import { INK } from '../../ui/map/pen';
import type { Sheet } from '../plan/overlay';
import { lineWidth, paintLines } from './line-paint';

const HUNTING = '#ff6a55';
const TINTS = { [ROOM.none]: [8, 6, 5, 120], [ROOM.bySmashing]: [255, 171, 71, 110], [ROOM.clear]: [90, 170, 255, 60] };

/** Each ends in the outline of the body where it strikes, or crossed out where it is stopped. */
export function paintHunts(sheet: Sheet, { grid, creatures }: Level, hunts: readonly Hunt[]): void {
  const lineOf = ({ creature, places }: Hunt) =>
    places.map((place) => ({
      x: grid.x(place) + creatures[creature].size / 2,
      y: grid.y(place) + creatures[creature].size / 2,
    }));
  paintLines(sheet, hunts.filter(({ isAsleep }) => isAsleep).map(lineOf), INK.wisp, [2, 3]);
  paintLines(sheet, hunts.filter(({ isAsleep }) => !isAsleep).map(lineOf), HUNTING);
  for (const { creature, places, arrives, isAsleep } of hunts) {
    const [x, y] = grid.point(places[places.length - 1]);
    const far = creatures[creature].size - 0.12;
    const middle = creatures[creature].size / 2;
    const outline = `M.12 .12H${far}V${far}H.12Z${arrives ? '' : `M${middle - 0.22} ${middle - 0.22}l.44 .44m0 -.44l-.44 .44`}`;
    sheet.pen.at(x, y, () => sheet.pen.stroke(isAsleep ? INK.wisp : HUNTING, lineWidth(sheet) * 0.7, outline));
  }
}

/** A pixel to a cell, with the grid's border. Where it does not fit is dimmed. */
export function pictureOfRoom({ stride, cellCount }: Grid, room: Uint8Array): OffscreenCanvas {
  const image = new ImageData(stride, cellCount / stride);
  room.forEach((grade, cell) => {
    image.data.set(TINTS[grade as keyof typeof TINTS], cell * 4);
  });
  const picture = new OffscreenCanvas(image.width, image.height);
  picture.getContext('2d')?.putImageData(image, 0, 0);
  return picture;
}

export function paintRoom({ context }: Sheet, picture: OffscreenCanvas): void {
  context.save();
  context.imageSmoothingEnabled = false;
  context.drawImage(picture, 1, 1, picture.width - 2, picture.height - 2, 0, 0, picture.width - 2, picture.height - 2);
  context.restore();
}
