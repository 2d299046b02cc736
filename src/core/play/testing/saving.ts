import { parseCommands } from '../../formats/commands';
import { parseLevel } from '../../formats/level-file';
import { readSave } from '../../formats/saves/read-save';
import { Chronicle } from '../chronicle';
import { Game } from '../game';
import { knowledgeFromSave } from '../saved-knowledge';

export const CELLAR = `name: Cellar
mapped: false
map: |
  @.....#....
  .###..#.H..
  .#c#..#....
  .###.......
things:
  - { kind: crate, at: [4, 0] }
  - { kind: door, at: [0, 1], side: south }
  - { kind: gold, at: [2, 0] }
legend:
  H: { kind: hive, id: hive, every: 2, brood: 2 }
  c: { kind: chaser, id: guard }
`;

/** A game that is saved after each thing done, as the page does it. */
export function savedGame(text = CELLAR) {
  const game = new Game(parseLevel(text).level);
  const chronicle = new Chronicle(game, { mode: 'campaign', data: { level: 'cellar' }, text });
  const records = chronicle.write(0);
  let now = 0;
  const after = (change, facing = 0) => {
    change(now);
    now += 5000;
    game.view.advance(now, facing);
    records.push(...chronicle.write(facing));
  };
  const play = (moves, facing = 0) => {
    for (const command of parseCommands(moves)) after((time) => game.play(command, facing, time), facing);
  };
  return { game, chronicle, records, after, play };
}

export function reopened(records) {
  const save = readSave(records);
  const { level } = save.file;
  return { ...save, game: new Game(level, save.standing.past, knowledgeFromSave(level, save.standing.knowledge)) };
}
