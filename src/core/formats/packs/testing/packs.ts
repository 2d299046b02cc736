import { readdirSync, readFileSync } from 'node:fs';
import { deflateSync } from 'node:zlib';
import { strToU8 } from 'fflate';
import { crc32 } from '../../bytes';
import { readPack } from '../read-pack';

export function chunk(name, data) {
  const whole = Buffer.concat([Buffer.alloc(4), Buffer.from(name), data, Buffer.alloc(4)]);
  whole.writeUInt32BE(data.length);
  whole.writeUInt32BE(crc32(whole.subarray(4, -4)), whole.length - 4);
  return whole;
}

/** A PNG of one colour. Its `rows` need not be what its header says. */
export function png(width, height, { colour = [90, 90, 90], rows = undefined, extra = [] } = {}) {
  const header = Buffer.from([0, 0, 0, 0, 0, 0, 0, 0, 8, 2, 0, 0, 0]);
  header.writeUInt32BE(width);
  header.writeUInt32BE(height, 4);
  const row = () => Buffer.concat([Buffer.of(0), Buffer.alloc(width * 3, Buffer.from(colour))]);
  const pixels = rows ?? Buffer.alloc(height * (1 + width * 3), row());
  const chunks = [chunk('IHDR', header), ...extra, chunk('IDAT', deflateSync(pixels)), chunk('IEND', Buffer.of())];
  return new Uint8Array(Buffer.concat([Buffer.from('\x89PNG\r\n\x1a\n', 'latin1'), ...chunks]));
}

export const MANIFEST = `name: bog
terrains:
  peat: { like: [rough, low roof], colour: "#543", sheet: art/Peat.png }
  dyke: { like: brick, strength: 3, colour: "#806040" }
creatures:
  leech: { like: roach, health: 2, model: clinger, voice: seep, tint: "#335522" }
`;
export const BOG = { 'pack.yaml': strToU8(MANIFEST), 'art/Peat.png': png(128, 64) };

export const packOf = (manifest, files = {}) => readPack({ 'pack.yaml': strToU8(manifest), ...files });

export function exampleFiles(name) {
  const folder = `assets/packs/${name}/`;
  return Object.fromEntries(readdirSync(folder).map((file) => [file, new Uint8Array(readFileSync(folder + file))]));
}
