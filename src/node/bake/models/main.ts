import { mkdirSync, writeFileSync } from 'node:fs';
import { encode } from '@msgpack/msgpack';
import { deflateSync } from 'fflate';
import { namesAsked } from '../names-asked';
import { bake } from './bake';
import { CATALOGUE } from './catalogue';

const FOLDER = new URL('../../../../assets/models/', import.meta.url);
const TRIANGLE_BYTES = 6;

const asked = namesAsked(
  'model',
  CATALOGUE.map(({ name }) => name),
);

mkdirSync(FOLDER, { recursive: true });
for (const entry of CATALOGUE.filter(({ name }) => asked.includes(name))) {
  const model = bake(entry.build(), entry);
  const file = deflateSync(encode(model), { level: 9 });
  writeFileSync(new URL(`${entry.name}.model`, FOLDER), file);
  const triangles = `${model.near.length / TRIANGLE_BYTES} near and ${model.far.length / TRIANGLE_BYTES} far triangles`;
  console.log(`${entry.name}: ${triangles}, ${model.jointCount} joints, ${Math.round(file.length / 1000)} kB`);
}
