import { expect, test, vi } from 'vitest';
import { readLevel } from '../../core/formats/level-file';
import { begin } from '../../core/sim/step';
import { View } from '../../core/view/view';
import { Orchestra } from './orchestra';

test('the music of a chase does not go on once its level has been left', () => {
  const view = new View(begin(readLevel({ map: '@..', things: [{ kind: 'chaser', at: [2, 0] }] }).level));
  view.advance(0, 1);
  const sustain = vi.fn();
  const orchestra = new Orchestra(() => {});
  orchestra.mixer = { prepare() {}, listenFrom() {}, play() {}, sustain };
  for (let now = 0; now < 3000; now += 100) orchestra.update(view, 90, [], now);
  orchestra.calm();
  expect(sustain.mock.calls.slice(-2).map(([heat]) => heat)).toEqual(['cornered', 'calm']);
});
