import fc from 'fast-check';
import { expect, test } from 'vitest';
import { readLevel } from '../formats/level-file';
import { begin } from '../sim/step';
import { levelFile } from '../sim/testing/arbitrary-level';
import { holds } from '../sim/testing/holds';
import { Search } from './search';
import { piecesOf, without } from './without';

holds('taking a piece out is leaving it out of the file', levelFile, fc.nat(), (file, pick) => {
  const { level } = readLevel(file);
  const pieces = piecesOf(level);
  const piece = pieces[pick % pieces.length];
  const gone = file.things.filter(({ kind }) => kind === piece.name).findLast(isPiece);
  function isPiece({ id }, index) {
    return piece.type === 'creature' ? id === piece.id : index === piece.index;
  }
  // Crates are listed in reading order.
  const isGone = (thing) =>
    piece.type === 'crate' ? thing.kind === 'crate' && level.grid.cell(...thing.at) === piece.at : thing === gone;
  const things = file.things.filter((thing) => !isGone(thing));
  fc.pre(piece.type === 'crate' || !things.some(({ opens }) => opens?.includes(gone.id)));
  const rules = ({ doors, trapdoors, creatures, ...rest }) => ({
    ...rest,
    creatures: JSON.stringify(creatures),
    barriers: [...doors, ...trapdoors].map((barrier) => ({ ...barrier, unwired: undefined })),
  });
  expect(rules(without(level, piece))).toEqual(rules(readLevel({ ...file, things }).level));
});

test('a door stays shut without its lever, and a lever is idle without its door', () => {
  const things = [
    { kind: 'lever', at: [0, 0], side: 'north', opens: ['d'] },
    { kind: 'door', id: 'd', at: [1, 0], side: 'east' },
  ];
  const { level } = readLevel({ map: '@.>', things });
  const verdicts = piecesOf(level).map((piece) => [piece.name, new Search(begin(without(level, piece))).run(1000)]);
  expect(Object.fromEntries(verdicts)).toMatchObject({
    lever: { status: 'unsolvable' },
    door: { moves: { length: 2 } },
  });
});
