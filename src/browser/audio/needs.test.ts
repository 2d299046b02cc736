import { statSync } from 'node:fs';
import { expect, test } from 'vitest';
import { BAR_SECONDS } from '../../core/content/music';
import { readLevel } from '../../core/formats/level-file';
import { begin, step } from '../../core/sim/step';
import { commands, levelFile } from '../../core/sim/testing/arbitrary-level';
import { holds } from '../../core/sim/testing/holds';
import { cuesOf } from '../../core/view/cues';
import { soundFor } from './choice';
import { soundsFor, themeOf } from './needs';

const THEMES = Object.keys(BAR_SECONDS);
const { level: CHASE } = readLevel({ map: '@...>', weapons: ['none'], things: [{ kind: 'chaser', at: [3, 0] }] });
const soundsIn = (theme) => soundsFor({ ...CHASE, setting: { ...CHASE.setting, theme } });
const bytesOf = (sounds) =>
  sounds.reduce(
    (sum, sound) => sum + statSync(new URL(`../../../assets/sounds/${sound}.mp3`, import.meta.url)).size,
    0,
  );

holds('every cue that play raises has a sound among those that its level loads', levelFile, commands, (file, moves) => {
  const { level } = readLevel(file);
  const state = begin(level);
  const loaded = soundsFor(level);
  const cues = moves.flatMap((command) => step(state, command).events.flatMap((event) => cuesOf(state, event)));
  expect(cues.filter(({ kind, subject }) => !loaded.includes(soundFor(kind, subject, themeOf(level))))).toEqual([]);
});

test.each(THEMES)("a level in the %s loads at most 450 kB of that theme's sounds, and none of another's", (theme) => {
  const themed = soundsIn(theme).filter((sound) => THEMES.some((any) => sound.endsWith(`-${any}`)));
  expect(themed).toContain(`bed-${theme}`);
  expect(themed.filter((sound) => !sound.endsWith(theme))).toEqual([]);
  expect(bytesOf(themed)).toBeLessThanOrEqual(450_000);
});

test('a bare chase loads nothing for items, weapons, traps or mechanisms', () => {
  const shared = soundsIn('crypt').filter((sound) => !/-(crypt|chaser)$/.test(sound));
  expect(shared.sort().join(' ')).toBe(
    'bump confirm fall focus footstep-exit harm lost refusal restart undo unseal wait won',
  );
});

test('steps load before blows, blows before music, and stray sounds last', () => {
  const order = [
    'footstep-ruin',
    'move-chaser',
    'strike-chaser',
    'music-pad-ruin',
    'music-alarm-ruin',
    'stray-bird-ruin',
  ];
  expect(soundsIn('ruin').filter((sound) => order.includes(sound))).toEqual(order);
});
