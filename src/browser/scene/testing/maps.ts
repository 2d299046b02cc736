import fc from 'fast-check';
import { readLevel } from '../../../core/formats/level-file';
import { Game } from '../../../core/play/game';
import { Plan } from '../architecture/plan';

export const SIDE = 9;
export const POINTS = Array.from({ length: SIDE * SIDE }, (_, i) => [i % SIDE, Math.floor(i / SIDE)]);

/** Square maps of these glyphs, with the player in the middle. */
export const mapsOf = (glyphs) =>
  fc.array(fc.constantFrom(...glyphs), { minLength: POINTS.length, maxLength: POINTS.length }).map((cells) =>
    cells
      .with(POINTS.length >> 1, '@')
      .join('')
      .match(new RegExp(`.{${SIDE}}`, 'g'))
      .join('\n'),
  );

export function planOf(map, things = [], keys = {}) {
  const game = new Game(readLevel({ map, things, ...keys }).level);
  return Object.assign(new Plan(game.level, game.view.cells), { game });
}
