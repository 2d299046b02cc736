import { mkdirSync, writeFileSync } from 'node:fs';
import { encode } from '@msgpack/msgpack';
import { deflateSync } from 'fflate';
import { bake } from './bake';
import { CATALOGUE } from './catalogue';

const FOLDER = new URL('../../../../assets/models/', import.meta.url);
const TRIANGLE_BYTES = 6;

const asked = process.argv.slice(2);
const known = CATALOGUE.map((entry) => entry.name);
const unknown = asked.find((name) => !known.includes(name));
if (unknown !== undefined) {
  console.error(`There is no model named "${unknown}". Choose from: ${known.join(', ')}.`);
  process.exit(2);
}

mkdirSync(FOLDER, { recursive: true });
for (const entry of CATALOGUE.filter(({ name }) => asked.length === 0 || asked.includes(name))) {
  const model = bake(entry.build(), entry);
  const file = deflateSync(encode(model), { level: 9 });
  writeFileSync(new URL(`${entry.name}.model`, FOLDER), file);
  const triangles = `${model.near.length / TRIANGLE_BYTES} near and ${model.far.length / TRIANGLE_BYTES} far triangles`;
  console.log(`${entry.name}: ${triangles}, ${model.jointCount} joints, ${Math.round(file.length / 1000)} kB`);
}
