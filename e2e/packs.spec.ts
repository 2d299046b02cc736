import { execFileSync } from 'node:child_process';
import { mkdirSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { strToU8, zipSync } from 'fflate';
import { png } from '../src/core/formats/packs/testing/packs';
import { printFragment } from '../src/core/formats/sharing/link';
import { allowAudits, expectAccessible } from './support/audit';
import { expect } from './support/fixtures';
import { countPixels } from './support/pixels';
import { chooseFiles } from './support/roles';
import { test } from './support/served-game';
import { onlyIfLong } from './support/suite';

const LOCKSTEP = resolve('build/lockstep.js');
const [RED, GREEN, BLUE] = [0, 1, 2].map((channel) => [0, 0, 0].with(channel, 255));
const isOnly =
  (channel) =>
  (...pixel) =>
    pixel[channel] > 40 && pixel.every((value, i) => i === channel || value < pixel[channel] / 2);

/** A pack of one wall in one colour, and one creature. */
const packOf = (name, size, colour) => ({
  'pack.yaml': strToU8(
    `name: ${name}\nterrains:\n  wall: { like: bedrock, colour: "#888", sheet: a.png, gloss: 0 }\ncreatures:\n  imp: { like: brain, model: roach }`,
  ),
  'a.png': png(size, size, { colour }),
});
const zipOf = (name, size, colour) => ({
  name: `${name}.zip`,
  mimeType: 'application/zip',
  buffer: Buffer.from(zipSync(packOf(name, size, colour))),
});

const hall = (packs, legend) =>
  `packs: [${packs}]\ntrim: false\nprops: []\nmap: |\n  #abc#\n  a...c\n  a.@.c\n  ##.##\n  ##.>#\nlegend: { ${legend} }\n`;
const ONE_PACK = `${hall(
  'red',
  ['a', 'b', 'c'].map((letter) => `${letter}: { terrain: red/wall }`),
)}things: [{ kind: red/imp, at: [1, 2] }]\n`;

async function coloursInView(page) {
  const { width, height } = page.viewportSize();
  const clip = { x: 0, y: height * 0.4, width, height: height * 0.1 };
  return (await countPixels(page, clip, isOnly(0), isOnly(1), isOnly(2))).map(
    (count) => count > clip.width * clip.height * 0.04,
  );
}

test.use({ viewport: { width: 640, height: 400 } });

test('three packs of three sheet sizes are drawn at once, in as many draw calls as none', async ({ page, game }) => {
  await page.addInitScript(() => {
    window.calls = { draws: 0, arrays: [] };
    const gl = WebGL2RenderingContext.prototype;
    const spy = (name, note) => {
      const real = gl[name];
      gl[name] = function (...args) {
        note(...args);
        return real.apply(this, args);
      };
    };
    for (const name of ['drawElements', 'drawElementsInstanced', 'drawArrays', 'drawArraysInstanced'])
      spy(name, () => window.calls.draws++);
    spy(
      'texImage3D',
      (_target, _level, format, width, _height, layers) =>
        format === gl.RGBA8 && window.calls.arrays.push([width, layers]),
    );
  });
  const zips = [zipOf('red', 64, RED), zipOf('green', 256, GREEN), zipOf('blue', 512, BLUE)];
  for (const { name, buffer } of zips) await page.route(`**/${name}`, (route) => route.fulfill({ body: buffer }));
  const drawn = async (text) => {
    await game.openText(text);
    await game.idle();
    return page.evaluate(async () => {
      const nextFrame = () => new Promise(requestAnimationFrame).then(() => window.calls.draws);
      const before = await nextFrame();
      return { draws: (await nextFrame()) - before, arrays: window.calls.arrays.slice() };
    });
  };

  const plain = await drawn(
    hall(
      '',
      ['a', 'b', 'c'].map((letter) => `${letter}: { terrain: bedrock }`),
    ),
  );
  expect(await coloursInView(page)).toEqual([false, false, false]);
  const packed = await drawn(
    hall('red, green, blue', 'a: { terrain: red/wall }, b: { terrain: green/wall }, c: { terrain: blue/wall }'),
  );
  expect(await coloursInView(page)).toEqual([true, true, true]);
  expect(plain.draws).toBeGreaterThan(0);
  expect(packed.draws).toBe(plain.draws);
  expect(packed.arrays.toSorted()).toEqual([...plain.arrays, [64, 1], [256, 1], [512, 1]].toSorted());
});

test('a link names its missing pack and opens once that is given; its save outlives the pack', async ({
  page,
  game,
}) => {
  onlyIfLong();
  await allowAudits(page);
  await page.goto(`./${printFragment(ONE_PACK)}`);
  await expect(page.locator('.file-news')).toContainText('the level needs the pack "red"; ask its author for red.zip');
  const dataTransfer = await page.evaluateHandle(
    (bytes) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([new Uint8Array(bytes)], 'Red (1).zip'));
      return transfer;
    },
    [...zipOf('red', 64, RED).buffer],
  );
  await page.dispatchEvent('body', 'drop', { dataTransfer });
  await game.ready();

  await page.goto(`./${printFragment(`campaign: Reds\n---\n${ONE_PACK}`)}`);
  await page.getByRole('button', { name: /Untitled/ }).click();
  await game.ready();
  const { hash } = await game.play('n');
  await game.tap('KeyH');
  await expect(page.locator('.advice')).toContainText('It can still be won in 4 turns');

  await page.goto('./');
  await page.getByRole('button', { name: 'Packs' }).click();
  await page.getByRole('button', { name: 'Remove red' }).click();
  await expectAccessible(page);
  await page.getByRole('button', { name: 'Really remove red?' }).click();
  await expect(page.getByRole('listitem')).toHaveCount(2);
  await chooseFiles(page, 'Add a zip', zipOf('red', 256, GREEN));
  await expect(page.getByRole('alert')).toHaveText('Installed “red”.');

  await page.getByRole('button', { name: 'Back' }).click();
  await page.getByRole('button', { name: 'Saved games' }).click();
  await page.getByRole('button', { name: /^Untitled.*turn 1/ }).click();
  await game.ready();
  expect(await game.idle()).toMatchObject({ hash, turn: 1 });
  expect(await coloursInView(page)).toEqual([true, false, false]);
});

test('`lockstep play` serves a folder beside the level, and follows its sheets', async ({
  folder,
  serve,
  page,
  game,
}) => {
  const paint = (colour, kind = '') => {
    for (const [path, bytes] of Object.entries(packOf('red', 64, colour)))
      if (path.endsWith(kind)) writeFileSync(join(folder, 'red', path), bytes);
  };
  mkdirSync(join(folder, 'red'));
  paint(RED);
  writeFileSync(join(folder, 'a.yaml'), ONE_PACK);
  await page.goto(await serve(LOCKSTEP, ['play', 'a.yaml', '--port', '0']));
  await game.ready();
  const { hash } = JSON.parse(
    execFileSync(LOCKSTEP, ['run', 'a.yaml', '--moves', 'n', '--json'], { cwd: folder, encoding: 'utf8' }),
  );
  expect(await game.play('n')).toMatchObject({ hash });

  const reloaded = page.waitForEvent('load');
  paint(BLUE, '.png');
  await reloaded;
  await game.ready();
  await game.idle();
  expect(await coloursInView(page)).toEqual([false, false, true]);
});
