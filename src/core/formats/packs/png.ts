import { strFromU8 } from 'fflate';
import { concatenated, crc32, viewOf } from '../bytes';
import { inflateInSips } from '../inflate';
import { blamingInput, InputError } from '../input-error';
import { MAX_SHEET_SIDE } from './limits';

const SIGNATURE = '\x89PNG\r\n\x1a\n';
const HEADER = `${SIGNATURE}\0\0\0\rIHDR`;
const HEADER_END = 33;
/** A chunk's length, name and checksum. */
const FRAME = 12;
const MOST_CHUNKS = 20_000;
/** The rest may hold packed text, a colour profile or more frames, which a decoder would unpack too. */
const KEPT = ['IHDR', 'PLTE', 'IDAT', 'IEND'];
/** By colour type. */
const CHANNELS = [1, undefined, 3, 1, 2, undefined, 4];
/** The first column and row of each pass, and its steps across and down. */
const WHOLE = [[0, 0, 1, 1]];
const INTERLACED = [
  [0, 0, 8, 8],
  [4, 0, 8, 8],
  [0, 4, 4, 8],
  [2, 0, 4, 4],
  [0, 2, 2, 4],
  [1, 0, 2, 2],
  [0, 1, 1, 2],
];
const DAMAGED = 'is damaged, or has been cut short';

export interface Shape {
  readonly width: number;
  readonly height: number;
}

/** Reads the header alone. Messages go after the file's name. */
export function shapeOfPng(png: Uint8Array): Shape {
  if (png.length < HEADER_END || strFromU8(png.subarray(0, HEADER.length), true) !== HEADER)
    throw new InputError('is not a PNG image, whatever its name; export it as PNG');
  const [width, height] = [16, 20].map((at) => viewOf(png).getUint32(at));
  if (Math.max(width, height) > MAX_SHEET_SIDE)
    throw new InputError(`is ${width}×${height}, past the limit of ${MAX_SHEET_SIDE} pixels a side`);
  if (width * height === 0) throw new InputError(DAMAGED);
  return { width, height };
}

/** The same picture with only the chunks that draw it, once those are known to unpack to just what its header says. */
export function barePng(png: Uint8Array): Uint8Array {
  let room = rowBytes(png);
  return blamingInput(() => {
    const chunks = chunksOf(png).filter(({ name }) => KEPT.includes(name));
    const stream = concatenated(chunks.filter(({ name }) => name === 'IDAT').map(({ whole }) => whole.subarray(8, -4)));
    // Between zlib's header and its sum.
    inflateInSips(stream.subarray(2, -4), (part) => {
      room -= part.length;
      if (room < 0) throw new InputError('unpacks to more than its header says');
    });
    if (room !== 0) throw new InputError(DAMAGED);
    return concatenated([png.subarray(0, SIGNATURE.length), ...chunks.map(({ whole }) => whole)]);
  }, DAMAGED);
}

function chunksOf(png: Uint8Array): { name: string; whole: Uint8Array }[] {
  const view = viewOf(png);
  const chunks = [];
  for (let at = SIGNATURE.length, name = ''; name !== 'IEND'; ) {
    const end = at + FRAME + view.getUint32(at);
    name = strFromU8(png.subarray(at + 4, at + 8), true);
    if (view.getUint32(end - 4) !== crc32(png.subarray(at + 4, end - 4))) throw new InputError(DAMAGED);
    if (chunks.push({ name, whole: png.subarray(at, end) }) > MOST_CHUNKS)
      throw new InputError(`has more than the limit of ${MOST_CHUNKS} chunks`);
    at = end;
  }
  return chunks;
}

/** What its rows come to, each with the byte that names its filter. */
function rowBytes(png: Uint8Array): number {
  const { width, height } = shapeOfPng(png);
  const [depth, type, , , isInterlaced] = png.subarray(24);
  const channels = CHANNELS[type];
  if (!channels || ![1, 2, 4, 8, 16].includes(depth)) throw new InputError(DAMAGED);
  return (isInterlaced ? INTERLACED : WHOLE).reduce((sum, [left, top, across, down]) => {
    const [columns, rows] = [Math.ceil((width - left) / across), Math.ceil((height - top) / down)];
    return columns > 0 ? sum + rows * (1 + Math.ceil((columns * channels * depth) / 8)) : sum;
  }, 0);
}
