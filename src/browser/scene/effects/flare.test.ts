import { NullEngine } from '@babylonjs/core/Engines/nullEngine';
import { Scene } from '@babylonjs/core/scene';
import { expect, test, vi } from 'vitest';
import { slotOf } from '../light/light-map';
import { planOf } from '../testing/maps';
import { Flare } from './flare';

test('a live light reaches the cells that it can see, and none behind a wall', () => {
  const share = vi.fn();
  const flare = new Flare(new Scene(new NullEngine()), { share });
  const update = vi.spyOn(share.mock.calls[0][0].flareMap, 'update');
  flare.offer({ x: 1.5, y: 0.5, height: 0.2 }, [1, 1, 1], 1, { x: 0.5, y: 0.5 });
  flare.confine(planOf('@.#.\n..#.').cells);
  const [reached] = update.mock.calls[0];
  expect([0, 1, 2, 3].map((x) => reached[slotOf(x, 1) * 4])).toEqual([255, 255, 0, 0]);
});
