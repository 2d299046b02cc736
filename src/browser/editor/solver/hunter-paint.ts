import type { Hunting, Routes } from '../../../core/play/study/routes';
import type { Position } from '../../../core/view/sight';
import { INK } from '../../ui/map/pen';
import { overlaps } from '../../ui/map/window';
import type { Sheet } from '../plan/sheet';
import { lineWidth, paintLines } from './line-paint';

const HUNTING = '#ff6a55';
/** With more steps than this in view, a line costs too much and shows no more than a pixel to a cell. */
const MOST_STROKED = 2500;

/** The steps in view, joined into lines. Nothing if there are too many. */
function linesIn({ window }: Sheet, steps: Float32Array): Position[][] | undefined {
  const lines: Position[][] = [];
  for (let i = 0, count = 0; i < steps.length; i += 4) {
    const from = { x: steps[i], y: steps[i + 1] };
    if (!overlaps(window, from, 2)) continue;
    if (++count > MOST_STROKED) return undefined;
    const last = lines.at(-1)?.at(-1);
    if (last?.x !== from.x || last.y !== from.y) lines.push([from]);
    lines[lines.length - 1].push({ x: steps[i + 2], y: steps[i + 3] });
  }
  return lines;
}

function paintRoutes(sheet: Sheet, { steps, ends }: Routes, colour: string, dashes?: number[]): void {
  const { pen, window } = sheet;
  const lines = linesIn(sheet, steps);
  if (lines) paintLines(sheet, lines, colour, dashes);
  else paintPicture(sheet, steps, () => pictureOfSteps(steps, colour));
  for (const end of ends.filter((each) => overlaps(window, each, each.size))) {
    const [far, middle] = [end.size - 0.12, end.size / 2];
    const cross = end.arrives ? '' : `M${middle - 0.22} ${middle - 0.22}l.44 .44m0 -.44l-.44 .44`;
    pen.at(end.x, end.y, () => pen.stroke(colour, lineWidth(sheet) * 0.7, `M.12 .12H${far}V${far}H.12Z${cross}`));
  }
}

/** Each ends in the outline of the body where it strikes, or crossed out where it is stopped. */
export function paintHunts(sheet: Sheet, { sleeping, waking }: Hunting): void {
  paintRoutes(sheet, sleeping, INK.wisp, [2, 3]);
  paintRoutes(sheet, waking, HUNTING);
}

export const paintRoom = (sheet: Sheet, room: ImageData): void => paintPicture(sheet, room, () => room);

function pictureOfSteps(steps: Float32Array, colour: string): ImageData {
  const side = Math.floor(steps.reduce((most, each) => Math.max(most, each))) + 1;
  const image = new ImageData(side, side);
  const pixel = [1, 3, 5].map((at) => Number.parseInt(colour.slice(at, at + 2), 16)).concat(255);
  for (let i = 0; i < steps.length; i += 4)
    image.data.set(pixel, (Math.floor(steps[i + 1]) * side + Math.floor(steps[i])) * 4);
  return image;
}

const pictures = new WeakMap<object, OffscreenCanvas>();

/** A pixel to a cell. It is made once for each source. */
function paintPicture({ context }: Sheet, source: object, make: () => ImageData): void {
  let picture = pictures.get(source);
  if (!picture) {
    const image = make();
    picture = new OffscreenCanvas(image.width, image.height);
    picture.getContext('2d', { willReadFrequently: true })?.putImageData(image, 0, 0);
    pictures.set(source, picture);
  }
  context.save();
  context.imageSmoothingEnabled = false;
  context.drawImage(picture, 0, 0);
  context.restore();
}
