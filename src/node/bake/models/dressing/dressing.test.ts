import { describe, expect, test } from 'vitest';
import { PLACES, THEMES } from '../../../../core/content/themes';
import { boundsOf, boundsOver, posesOf, readModel, total } from '../testing/read-model';
import { DRESSING } from './dressing';

/** The box that each place allows, as its lowest and highest corners. */
const ROOM = {
  light: [
    [-0.12, 0.55, -0.02],
    [0.12, 1.1, 0.23],
  ],
  wall: [
    [-0.4, -0.05, -0.15],
    [0.4, 1.43, 0.17],
  ],
  niche: [
    [-0.33, -0.03, -0.15],
    [0.33, 0.5, 0.17],
  ],
  foot: [
    [-0.45, -0.03, -0.06],
    [0.45, 0.46, 0.16],
  ],
  roof: [
    [-0.3, -0.7, -0.3],
    [0.3, 0.13, 0.3],
  ],
};

const PROPS = Object.values(THEMES)
  .flatMap(({ props }) =>
    ['light', ...PLACES].flatMap((place) => [props[place]].flat().map((name) => ({ name, place }))),
  )
  .filter(({ name }) => name in DRESSING);

test('every prop has a place in a theme', () => {
  expect(PROPS.map(({ name }) => name).sort()).toEqual(Object.keys(DRESSING).sort());
});

test.each(PROPS)('$name keeps to the room that a $place has', ({ name, place }) => {
  const { low, high } = boundsOver(readModel(name), 'idle');
  const [least, most] = ROOM[place];
  expect(boundsOf([least, most, low, high])).toEqual({ low: least, high: most });
});

describe.each(['cistern', 'ruin', 'forge'])('the %s', (theme) => {
  const props = PROPS.filter(({ name }) => name.startsWith(`${theme}-`));
  const models = props.map(({ name }) => readModel(name));

  test('has something for every place, and eight props besides its light, in under 250 kB', () => {
    expect(new Set(props.map(({ place }) => place))).toEqual(new Set(Object.keys(ROOM)));
    expect(props.filter(({ place }) => place !== 'light').length).toBeGreaterThanOrEqual(8);
    expect(total(models.map(({ fileSize }) => fileSize))).toBeLessThan(250_000);
  });

  test('has several props that move', () => {
    const moving = models.filter((model) => new Set(posesOf(model, 'idle').map(String)).size > 1);
    expect(moving.length).toBeGreaterThanOrEqual(3);
  });
});
