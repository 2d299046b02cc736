import { statSync } from 'node:fs';
import { expect, test } from 'vitest';
import { CREATURES } from '../../core/content/creatures';
import { readLevel } from '../../core/formats/level-file';
import { begin, step } from '../../core/sim/step';
import { commands, levelFile } from '../../core/sim/testing/arbitrary-level';
import { holds } from '../../core/sim/testing/holds';
import { cuesOf } from '../../core/view/cues';
import { soundFor } from './choice';
import { nextTake, SOUND_NAMES, soundsWith, urlOf } from './library';
import { Mood } from './mood';
import { acts, actsOf, others } from './testing/happenings';

const middling = () => 0.5;

test.each(CREATURES)('the $name has a sound of its own for all that it does', (species) => {
  const own = soundsWith([species.name]).filter((sound) => !soundsWith([]).includes(sound));
  const needed = actsOf(species).map((act) => `${act}-${species.name}`);
  expect(own.sort()).toEqual(needed.sort());
});

test.each(others)('there is a sound for %s %s', (kind, subject) => {
  expect(urlOf(soundFor(kind, subject))).toMatch(/\.mp3/);
});

test('there is nothing that is never played, and no sound shared between two subjects', () => {
  const loops = new Mood(middling).loops.map(([sound]) => sound);
  const played = [...acts, ...others].map(([kind, subject]) => soundFor(kind, subject));
  expect([...played, ...loops, 'focus', 'confirm'].sort()).toEqual(SOUND_NAMES.toSorted());
});

holds('every cue that play raises has a sound among those that its level loads', levelFile, commands, (file, moves) => {
  const state = begin(readLevel(file).level);
  const loaded = soundsWith(state.level.creatures.map(({ kind }) => kind.name));
  const cues = moves.flatMap((command) => step(state, command).events.flatMap((event) => cuesOf(state, event)));
  expect(cues.filter(({ kind, subject }) => !loaded.includes(soundFor(kind, subject)))).toEqual([]);
});

test('a level with only chasers is a small download', () => {
  const bytesOf = (sound) => statSync(new URL(`../../../assets/sounds/${sound}.mp3`, import.meta.url)).size;
  expect(soundsWith(['chaser']).reduce((sum, sound) => sum + bytesOf(sound), 0)).toBeLessThan(820_000);
});

test('every take but the last one played is offered', () => {
  expect([0, 0.25, 0.5, 0.999].map((draw) => nextTake('footstep', 2, () => draw))).toEqual([3, 4, 0, 1]);
  expect(nextTake('lever', 0, middling)).toBe(0);
});
