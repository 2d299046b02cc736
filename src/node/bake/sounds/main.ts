import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { CATALOGUE } from './catalogue';
import { encodeMp3 } from './mp3';
import { reelOf } from './reel';
import { loudnessOf } from './synth/loudness';
import { peakOf } from './synth/signal';

const FOLDER = new URL('../../../../assets/sounds/', import.meta.url);

const sounds = [];
for (const [name, recipe] of Object.entries(CATALOGUE)) {
  const { channels, takes } = reelOf(name, recipe);
  const file = await encodeMp3(channels, recipe.kilobits);
  sounds.push({ name, takes, file });
  const peak = 20 * Math.log10(Math.max(...channels.map(peakOf)));
  const levels = `loudness ${loudnessOf(channels).toFixed(1)}, peak ${peak.toFixed(1)} dB`;
  console.log(`${name}: ${takes.length} × ${takes[0].length} ms, ${levels}, ${Math.round(file.length / 1000)} kB`);
}

rmSync(FOLDER, { recursive: true, force: true });
mkdirSync(FOLDER, { recursive: true });
for (const { name, file } of sounds) writeFileSync(new URL(`${name}.mp3`, FOLDER), file);
const index = Object.fromEntries(sounds.map(({ name, takes }) => [name, takes]));
writeFileSync(new URL('takes.json', FOLDER), `${JSON.stringify(index, null, 2)}\n`);
