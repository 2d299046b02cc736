import { expect, test, vi } from 'vitest';
import { readLevel } from '../../core/formats/level-file';
import { WAIT } from '../../core/sim/command';
import { begin, step } from '../../core/sim/step';
import { cueAt } from '../../core/view/cue';
import { cuesOf } from '../../core/view/cues';
import { View } from '../../core/view/view';
import { captionsOf } from './captions';
import { createSoundscape } from './soundscape';
import { acts, others } from './testing/happenings';

const EYE = { x: 100, y: 100 };
const from = (east, south) => ({ x: EYE.x + east, y: EYE.y + south });
const OWN_DOINGS = ['footstep', 'wait', 'bump', 'take', 'drink', 'swing', 'shoot', 'throw', 'push', 'undo', 'restart'];

test('all but the doings of the player has words, and no two things have the same', () => {
  const told = [...acts, ...others].filter(
    ([kind, subject]) => ![...OWN_DOINGS, 'windup', 'harm'].includes(kind) && subject !== 'empty',
  );
  const words = [...told, ['harm', 'shot']].map(
    ([kind, subject]) => captionsOf([cueAt(kind, from(1, 0), { subject })], EYE)[0]?.words,
  );
  for (const line of words) expect(line).toMatch(/^(?!.*undefined)[A-Z][a-z' ]+[a-z]$/);
  expect(new Set(words).size).toBe(words.length);
});

test('a caption has the compass bearing of its sound, unless that is underfoot or has no place', () => {
  const cues = [
    cueAt('move', from(-3, 0), { subject: 'hulk' }),
    cueAt('door-open', from(2, 2), { subject: 'portcullis' }),
    cueAt('plate-down', EYE),
    cueAt('unseal', from(0, 5)),
    cueAt('footstep', EYE),
  ];
  expect(captionsOf(cues, EYE)).toEqual([
    { words: 'The way out opens' },
    { words: 'Portcullis rattles up', bearing: 135 },
    { words: 'A plate sinks' },
    { words: "Hulk's heavy steps", bearing: 270 },
  ]);
});

test('of a crowd only the nearest is told, and nothing from out of earshot', () => {
  const steps = [from(9, 0), from(0, -2), from(0, 5)].map((at) => cueAt('move', at, { subject: 'roach' }));
  const far = cueAt('move', from(300, 0), { subject: 'hulk' });
  expect(captionsOf([...steps, far], EYE)).toEqual([{ words: "Roach's scuttling", bearing: 0 }]);
});

test("a slayer's hook is told though it misses, and though no sound can play", async () => {
  vi.spyOn(console, 'warn').mockImplementation(() => {});
  const state = begin(readLevel({ map: '@.....', things: [{ kind: 'slayer', at: [5, 0] }] }).level);
  const view = new View(state);
  view.advance(0, 0);
  const soundscape = createSoundscape();
  const captions = [];
  const stop = soundscape.onCaption((caption) => captions.push(caption));
  const cues = Array.from({ length: 7 }, () =>
    step(state, WAIT).events.flatMap((event) => cuesOf(state, event)),
  ).flat();
  soundscape.update(view, 0, cues, 0);
  await vi.dynamicImportSettled();
  soundscape.update(view, 0, [], 16);
  expect(cues.map(({ kind }) => kind)).not.toContain('harm');
  expect(captions).toContainEqual({ words: "Slayer's hook sweeps", bearing: 90 });

  stop();
  captions.length = 0;
  soundscape.update(view, 0, cues, 0);
  expect(captions).toEqual([]);
});

test("a pack's creature is captioned by its title, in its own voice or else that of the kind that it is like", () => {
  const guise = { name: 'a/toad', title: 'toad', like: 'serpent', voice: 'ivy', icon: 'eye', scale: 1 };
  const wordsOf = (kind) =>
    captionsOf([{ kind, subject: 'eye', guise, weight: 1, x: 1, y: 0 }], { x: 0, y: 0 })[0].words;
  expect([wordsOf('voice'), wordsOf('move')]).toEqual(['Toad rustles', "Toad's slithering"]);
});
