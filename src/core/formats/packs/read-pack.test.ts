import { deflateSync } from 'node:zlib';
import { strToU8 } from 'fflate';
import sharp from 'sharp';
import { describe, expect, test } from 'vitest';
import { faultOf } from '../testing/refusal';
import { readPack } from './read-pack';
import { BOG, chunk, MANIFEST, packOf, png } from './testing/packs';

const contentOf = ({ files, ...content }) => content;
const CLEAN = contentOf(readPack(BOG));
const withSheet = (keys, sheet) =>
  packOf(`name: a\nterrains:\n  b: { like: floor, colour: 000, ${keys} }`, { 'a.png': sheet });

describe('a manifest', () => {
  test('must be UTF-8', () => {
    const latin = strToU8(`# ok\ntitle: Tourbière\n${MANIFEST}`, true);
    expect(faultOf(() => readPack({ ...BOG, 'pack.yaml': latin }))).toContain('pack.yaml:2: the file is not UTF-8');
  });

  test('gives qualified names, the rules of what each is like, and every tile of a sheet', () => {
    expect(CLEAN).toMatchObject({
      name: 'bog',
      terrains: [
        {
          name: 'bog/peat',
          like: 'low roof',
          rules: { rough: true, lowRoof: true },
          colour: 0x554433,
          art: { size: 64, tiles: [0, 1] },
        },
        { name: 'bog/dyke', title: 'dyke', rules: { strength: 3 }, art: undefined },
      ],
      creatures: [
        { name: 'bog/leech', like: 'roach', model: 'clinger', icon: 'clinger', voice: 'seep', changes: { health: 2 } },
      ],
    });
  });

  test('is plain data, and reads the same from the files that it keeps', () => {
    const pack = readPack({ ...BOG, 'unused.png': strToU8('not even an image') });
    expect(structuredClone(pack)).toEqual(pack);
    expect(Object.keys(pack.files)).toEqual(['pack.yaml', 'art/Peat.png']);
    expect(readPack(pack.files)).toEqual(pack);
  });

  test.each(
    Object.entries({
      'CRLF and a byte-order mark': `\ufeff${MANIFEST.replaceAll('\n', '\r\n')}`,
      'blank lines and trailing spaces': `\n${MANIFEST.replaceAll('\n', '  \n\n')}`,
      capitals: MANIFEST.toUpperCase(),
      backslashes: MANIFEST.replace('art/', '.\\art\\'),
      'American spelling': MANIFEST.replaceAll('colour', 'color'),
    }),
  )('reads the same with %s', (_, text) => {
    expect(contentOf(packOf(text, { 'art/Peat.png': BOG['art/Peat.png'] }))).toEqual(CLEAN);
  });

  test.each([
    ['name: bog', 'name: ../bog', `1: a pack's name must be a letter and then letters`],
    ['name: bog', 'format: 2\nscript: x', '1: format 2 needs a newer Lockstep'],
    ['name: bog', 'name: bog\nscript: x', '2: unknown key "script" in the pack'],
    ['art/Peat.png', '../Peat.png', '3: the path "../Peat.png" leaves the pack'],
    ['art/Peat.png', '/etc/a.png', '3: the path "/etc/a.png" leaves the pack'],
    ['art/Peat.png', 'C:\\a.png', 'leaves the pack'],
    ['art/Peat.png', 'art/pete.png', '3: the pack has no file "art/pete.png"; did you mean "art/Peat.png"?'],
    ['art/Peat.png', 'art/Peat.png, size: 256', '3: "art/Peat.png" is 128×64, which is not whole tiles of 256'],
    ['art/Peat.png', 'art/Peat.png, tiles: 2', '3: "tiles" must be a whole number from 0 to 1'],
    ['low roof', 'pit', '3: "like" must be one terrain, or several of'],
    ['like: brick', 'like: floor', '4: only a terrain like brick or timber has a "strength"'],
    [
      'dyke: {',
      'dyke:\n    colour: #806040\n    like: brick\n  x: {',
      '5: "colour" has no value; put a colour in quotes',
    ],
    ['dyke:', 'PEAT:', '4: the terrain "PEAT" is given twice'],
    ['health: 2', 'size: 2', '6: unknown key "size" in a creature like the roach'],
    ['health: 2', 'habitat: wall', '6: the "seep" model is for what lives in walls'],
    ['health: 2', 'scale: 3', '6: "scale" must be a number from 0.4 to 1.25'],
    ['like: roach', 'like: hive, young: leech', '6: "young" must be a creature that takes "moves"'],
  ])('names the line when %s becomes %j', (from, to, message) => {
    expect(faultOf(() => packOf(MANIFEST.replace(from, to), { 'art/Peat.png': BOG['art/Peat.png'] }))).toContain(
      message,
    );
  });

  test("keeps a title's control characters out of the terminal", () => {
    expect(packOf(`title: "\\e[2J<b>"\n${MANIFEST}`, { 'art/Peat.png': BOG['art/Peat.png'] }).title).toBe(
      '\\u001b[2J<b>',
    );
  });
});

describe('a sheet', () => {
  const grey = () => sharp({ create: { width: 64, height: 64, channels: 4, background: '#777' } });

  test.each([
    ['alpha', () => grey().png()],
    ['a palette', () => grey().png({ palette: true, colours: 2 })],
    ['interlacing', () => grey().png({ progressive: true })],
    ['16-bit grey', () => grey().toColourspace('grey16').png()],
    ['a colour profile', () => grey().withIccProfile('srgb').png()],
  ])('may have %s, and still decodes', async (feature, image) => {
    const { sheet } = withSheet('sheet: a.png', await image().toBuffer()).terrains[0].art;
    expect((await sharp(sheet).stats()).channels[0].mean / (feature.includes('16') ? 257 : 1)).toBeCloseTo(0x77, -1);
  });

  test('loses what is packed beside its pixels', () => {
    const text = chunk('zTXt', Buffer.concat([Buffer.from('a\0\0'), deflateSync(Buffer.alloc(1 << 20))]));
    expect(withSheet('sheet: a.png', png(64, 64, { extra: [text] })).terrains[0].art.sheet).toEqual(png(64, 64));
  });

  test.each(
    [
      [png(60_000, 60_000, { rows: Buffer.of() }), 'is 60000×60000, past the limit of 4096 pixels a side'],
      [png(64, 64, { rows: Buffer.alloc(1 << 22) }), 'unpacks to more than its header says'],
      [png(64, 64, { rows: Buffer.alloc(9) }), 'is damaged'],
      [png(64, 64).subarray(0, 80), 'is damaged, or has been cut short'],
      [strToU8('\xff\xd8\xff\xe0 a JPEG that was given another name', true), 'is not a PNG image'],
      [png(100, 100), 'is 100×100, which is not whole tiles of 64, 128, 256, 512'],
    ].map(([sheet, message]) => [message, sheet]),
  )('is refused if it %s', (message, sheet) => {
    expect(faultOf(() => withSheet('sheet: a.png', sheet))).toContain(`pack.yaml:3: "a.png" ${message}`);
  });

  test('is refused by its header once the pack has too many pixels', () => {
    const manifest = 'name: a\nterrains:\n  b: { like: floor, colour: 000, sheet: a.png, heights: b.png }';
    const files = { 'a.png': png(64, 64), 'b.png': png(4096, 4096, { rows: Buffer.of() }) };
    expect(faultOf(() => packOf(manifest, files))).toContain('"b.png" gives the pack more pixels than the limit');
  });
});
