import fc from 'fast-check';
import { strToU8, Zip, ZipDeflate, zipSync } from 'fflate';
import { describe, expect, test } from 'vitest';
import { damaged, expectValueOrRefusal } from '../testing/fuzz';
import { faultOf } from '../testing/refusal';
import { MAX_PACK_BYTES } from './limits';
import { readPack } from './read-pack';
import { BOG, chunk, MANIFEST, png } from './testing/packs';
import { unzipPack, zipPack } from './zip';

const CLEAN = readPack(BOG);
const renamed = (rename) => Object.fromEntries(Object.entries(BOG).map(([path, file]) => [rename(path), file]));
const read = (zip) => readPack(unzipPack(zip));
const entryAt = (zip) => Buffer.from(zip).indexOf('PK\x01\x02');

function patched(zip, offset, value, bytes = 4) {
  const copy = Buffer.from(zip);
  copy.writeUIntLE(value, entryAt(zip) + offset, bytes);
  return copy;
}

/** With each size after its file, as macOS writes them. */
function streamed(files) {
  const parts = [];
  const zip = new Zip((_, part) => parts.push(part));
  for (const [path, bytes] of Object.entries(files)) {
    const file = new ZipDeflate(path);
    zip.add(file);
    file.push(bytes, true);
  }
  zip.end();
  return Buffer.concat(parts);
}

describe('a zip', () => {
  const litter = {
    '__MACOSX/bog/._pack.yaml': strToU8('x'),
    'bog/._pack.yaml': strToU8('x'),
    'bog/a.psd': strToU8('x'),
  };

  test.each([
    ['as we write it', zipPack(BOG)],
    ['of the folder, from macOS', streamed({ ...litter, 'bog/': strToU8(''), ...renamed((path) => `bog/${path}`) })],
    ['two folders deep', zipSync(renamed((path) => `My packs/bog (1)/${path}`))],
    ['with backslashes', zipSync(renamed((path) => `bog\\${path.replace('/', '\\')}`))],
    ['with a comment', Buffer.concat([zipSync(BOG).subarray(0, -2), Buffer.from('\x02\0hi')])],
  ])('reads the same %s', (_, zip) => {
    expect(read(zip).terrains).toEqual(CLEAN.terrains);
  });

  test('may have its names in any case', () => {
    expect(read(zipSync(renamed((path) => path.toUpperCase().replace('YAML', 'YML')))).terrains).toEqual(
      CLEAN.terrains,
    );
  });

  const bomb = zipSync({ 'a.png': new Uint8Array(MAX_PACK_BYTES + 1) }, { level: 1 });
  const many = Object.fromEntries(Array.from({ length: 2001 }, (_, i) => [`${i}.txt`, new Uint8Array()]));

  test.each([
    ['unpacked, the pack is larger than the limit of 32 MB', bomb],
    ['unpacked, the pack is larger than the limit of 32 MB', patched(bomb, 24, 10)],
    ['the pack has more than the limit of 2000 files', zipSync(many, { level: 0 })],
    ['the path "../evil.sh" leaves the pack', zipSync({ ...BOG, '../evil.sh': strToU8('') })],
    ['the path "a\\..\\..\\b.png" leaves the pack', zipSync({ ...BOG, 'a\\..\\..\\b.png': strToU8('') })],
    ['"pack.yaml" is a link', patched(zipSync(BOG), 40, 0o120777, 2)],
    ['"pack.yaml" has a password', patched(zipSync(BOG), 8, 1, 2)],
    ['"pack.yaml" is compressed in an unusual way', patched(zipSync(BOG), 10, 14, 2)],
    ['the zip is damaged at "pack.yaml"', patched(zipSync(BOG), 16, 0)],
    ['it is not a zip, or it has been cut short', zipSync(BOG).subarray(0, 200)],
    ['it has no pack.yaml', zipSync({ 'level.yaml': strToU8('map: "@"') })],
    ['it holds two packs', zipSync({ ...renamed((path) => `a/${path}`), ...renamed((path) => `b/${path}`) })],
  ])('is refused: %s', (message, zip) => {
    expect(faultOf(() => read(zip))).toContain(message);
  });

  test('does not believe the size that it declares', () => {
    expect(read(patched(zipSync(BOG), 24, 0xfffffff0)).name).toBe('bog');
  });
});

describe('whatever is changed, the reader gives a pack or a refusal', () => {
  const byte = fc.constantFrom(0, 1, 8, 16, 127, 255);
  /** Bytes overwritten, and now and then some cut or put in. */
  const changed = (file) =>
    fc
      .array(fc.noBias(fc.tuple(fc.nat(file.length - 1), fc.constantFrom(1, 1, 1, 1, 0, 3), byte)), {
        minLength: 1,
        maxLength: 4,
      })
      .map((edits) => Uint8Array.from(edits.reduce((all, [at, cut, put]) => all.toSpliced(at, cut, put), [...file])));

  test.each([0, 6])('in a zip of level %i', (level) => {
    expectValueOrRefusal(changed(zipSync(BOG, { level, mtime: '2020-01-02' })), read, 300);
  });

  test('in a sheet whose checksums are made good', () => {
    const sheet = png(64, 64);
    const readSheet = (body) => {
      const chunks = [chunk('IHDR', body.subarray(0, 13)), chunk('IDAT', body.subarray(13))];
      readPack({ ...BOG, 'art/Peat.png': Buffer.concat([sheet.subarray(0, 8), ...chunks, sheet.subarray(-12)]) });
    };
    expectValueOrRefusal(changed(Buffer.concat([sheet.subarray(16, 29), sheet.subarray(41, -16)])), readSheet, 300);
  });

  test('in a manifest', () => {
    const more = `${MANIFEST}  nest: { like: hive, young: leech, brood: 2, scale: 0.5, habitat: water }\n`;
    const samples = [
      MANIFEST,
      more.replace(', habitat: water', ''),
      more.replace('sheet:', 'size: 64, tiles: [1], heights: art/peat.png, sheet:'),
    ];
    expectValueOrRefusal(damaged(samples), (text) => readPack({ ...BOG, 'pack.yaml': strToU8(text) }), 400);
  });
});
