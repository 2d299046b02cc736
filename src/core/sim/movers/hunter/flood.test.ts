import { expect, test, vi } from 'vitest';
import { scatter } from '../../../content/scatter';
import { readLevel } from '../../../formats/level-file';
import { DIRECTIONS } from '../../direction';
import { begin } from '../../step';
import { CRATE, obstacleStrength, smashed, UNBREAKABLE } from '../../tile';
import { Flood } from './flood';
import { Wave } from './wave';

const SIDE = 28;
const GLYPHS = '..........#==%^';

test('a flood that is mended as walls fall and crates come gives the routes of a new one', () => {
  const spreadAgain = vi.spyOn(Wave.prototype, 'spreadAgain');
  for (let seed = 0; seed < 24; seed++) {
    let draws = 0;
    const draw = (count) => Math.floor(scatter(seed, draws++) * count);
    const glyphAt = (x, y) => (x === 9 && y === 9 ? '@' : GLYPHS[draw(GLYPHS.length)]);
    const rows = Array.from({ length: SIDE }, (_, y) => Array.from({ length: SIDE }, (_, x) => glyphAt(x, y)).join(''));
    const state = begin(readLevel({ map: rows.join('\n') }).level);
    const { grid, tiles, level } = state;
    const anyCell = () => grid.cell(draw(SIDE), draw(SIDE));
    const build = { size: 1 + (seed % 2), force: seed % 3, height: 1 };
    const mended = state.caches.add(Flood, 0, new Flood(state, build));
    for (let round = 0; round < 16; round++) {
      for (const cell of Array.from({ length: 12 }, anyCell).filter((each) => each !== state.player)) {
        const strength = obstacleStrength(tiles[cell]);
        if (strength > 0 && strength < UNBREAKABLE) state.setTile(cell, smashed(tiles[cell], level.ground));
        if (strength === 0 && draw(40) === 0) state.setTile(cell, tiles[cell] | CRATE);
      }
      // Asking for few places leaves the flood part run, to be mended from there.
      const places = Array.from({ length: round % 4 === 3 ? 200 : 1 }, anyCell);
      const routesOf = (flood) =>
        places.flatMap((place) => {
          flood.reach(place);
          return DIRECTIONS.map((heading) => flood.remaining(place, heading));
        });
      expect(routesOf(mended)).toEqual(routesOf(new Flood(state, build)));
    }
  }
  expect(spreadAgain.mock.results.filter(({ value }) => value).length).toBeGreaterThan(100);
});
