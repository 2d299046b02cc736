import { readdirSync, readFileSync } from 'node:fs';
import { terrainOf } from '../../src/core/content/terrain';
import { printCommands } from '../../src/core/formats/commands';
import { parseLevel } from '../../src/core/formats/level-file';
import { playMoves } from '../../src/core/play/scenario';

/** The built-in levels, in order. */
export const CAMPAIGN = readdirSync('assets/campaign')
  .sort()
  .map((file) => {
    const { level, solution, tests } = parseLevel(readFileSync(`assets/campaign/${file}`, 'utf8'));
    const { tiles, player } = playMoves(level, solution).state;
    const endsOnStairs = terrainOf(tiles[player]).name === 'stairs';
    const relics = level.items.filter(({ name }) => name === 'relic').length;
    const haul = tests.find(({ moves }) => {
      const { state } = playMoves(level, moves);
      return state.status === 'won' && relics > 0 && state.count('relics') === relics;
    });
    return {
      file,
      key: file.replace(/^\d+-|\.yaml$/g, ''),
      relics,
      movesWithRelics: haul && printCommands(haul.moves),
      endsOnStairs,
      name: level.setting.name,
      moves: printCommands(solution),
      par: solution.length,
    };
  });
