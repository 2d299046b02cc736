import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { namesAsked } from '../names-asked';
import { CATALOGUE } from './catalogue';
import { encodeMp3 } from './mp3';
import { type Reel, reelOf } from './reel';
import { loudnessOf } from './synth/loudness';
import { peakOf } from './synth/signal';

const FOLDER = new URL('../../../../assets/sounds/', import.meta.url);
const INDEX = new URL('takes.json', FOLDER);
const asked = namesAsked('sound', Object.keys(CATALOGUE), (name, word) => name.includes(word));

mkdirSync(FOLDER, { recursive: true });
const baked: Record<string, Reel['takes']> = existsSync(INDEX) ? JSON.parse(readFileSync(INDEX, 'utf8')) : {};
for (const [name, recipe] of Object.entries(CATALOGUE)) {
  if (baked[name] && !asked.includes(name)) continue;
  const { channels, takes } = reelOf(name, recipe);
  const file = await encodeMp3(channels, recipe.kilobits);
  writeFileSync(new URL(`${name}.mp3`, FOLDER), file);
  baked[name] = takes;
  const peak = 20 * Math.log10(Math.max(...channels.map(peakOf)));
  const levels = `loudness ${loudnessOf(channels).toFixed(1)}, peak ${peak.toFixed(1)} dB`;
  console.log(`${name}: ${takes.length} × ${takes[0].length} ms, ${levels}, ${Math.round(file.length / 1000)} kB`);
}

const index = Object.fromEntries(Object.keys(CATALOGUE).map((name) => [name, baked[name]]));
writeFileSync(INDEX, `${JSON.stringify(index, null, 2)}\n`);
for (const file of readdirSync(FOLDER)) {
  if (file.endsWith('.mp3') && !index[file.replace('.mp3', '')]) rmSync(new URL(file, FOLDER));
}
