import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { CREATURES } from '../content/creatures';
import { addedTerrainOf, TERRAINS, terrainOf } from '../content/terrain';
import { TRAITS } from '../content/terrain-pack';
import { Chronicle } from '../play/chronicle';
import { facedThing } from '../play/faced';
import { Game } from '../play/game';
import { History } from '../play/history';
import { playMoves } from '../play/scenario';
import { reopened } from '../play/testing/saving';
import { hashState } from '../sim/hash';
import { reportOf } from '../sim/report';
import { begin, step } from '../sim/step';
import { commands, levelFile } from '../sim/testing/arbitrary-level';
import { parseCommands } from './commands';
import { openLevel, parseLevel, readLevel } from './level-file';
import { readPack } from './packs/read-pack';
import { BOG, exampleFiles, MANIFEST, packOf } from './packs/testing/packs';
import { packsNamedIn } from './sharing/packs-named';
import { faultOf } from './testing/refusal';

const [bog, fen] = [
  readPack(BOG),
  packOf(MANIFEST.replace('bog', 'fen').replace('health: 2', 'health: 5'), { 'art/Peat.png': BOG['art/Peat.png'] }),
];
const LEVEL = `packs: [bog, fen]
map: |
  @pqLM
  d...>
legend:
  p: { terrain: bog/peat }
  q: { terrain: fen/peat }
  d: { terrain: bog/dyke }
  L: [{ terrain: bog/peat }, { kind: bog/leech, asleep: true }]
  M: { kind: fen/leech, asleep: true }
`;
const hashOf = (text, packs) => hashState(begin(parseLevel(text, packs).level));

describe('a level with packs', () => {
  test('tells apart the same names in two packs', () => {
    const { level, packs } = parseLevel(LEVEL, [fen, packOf('name: other\ncreatures: { a: { like: eye } }'), bog]);
    const tiles = [1, 2, 3].map((x) => level.tiles[level.grid.cell(x, 0)]);
    expect(tiles.map((tile) => addedTerrainOf(level, tile).name)).toEqual(['bog/peat', 'fen/peat', 'bog/peat']);
    expect(terrainOf(tiles[0]).name).toBe('low roof');
    expect(level.creatures.map(({ kind, health }) => [kind.guise.name, health])).toEqual([
      ['bog/leech', 2],
      ['fen/leech', 5],
    ]);
    expect(packs).toEqual([bog, fen]);
  });

  test('keeps a built-in name for the built-in', () => {
    const pack = packOf(
      'name: a\nterrains: { floor: { like: pit, colour: 000 } }\ncreatures: { roach: { like: hulk } }',
    );
    const text = 'map: "@fr"\nlegend: { f: { terrain: floor }, r: { kind: roach } }';
    expect(hashOf(`packs: a\n${text}`, [pack])).toBe(hashOf(text, []));
  });

  test('has one hash in any order of packs and legend', () => {
    const lines = LEVEL.replace('bog, fen', 'fen, bog').trimEnd().split('\n');
    expect(hashOf([...lines.slice(0, 5), ...lines.slice(5).reverse()].join('\n'), [bog, fen])).toBe(
      hashOf(LEVEL, [bog, fen]),
    );
  });

  test.each([
    ['fen]', 'moor]', 'the level needs the pack "moor"'],
    [
      '[bog, fen]',
      'bog',
      '"fen/leech" is from the pack "fen", which must be installed and named in the level\'s "packs"',
    ],
    ['bog/dyke', 'dyke', 'unknown terrain "dyke"; did you mean "bog/dyke"?'],
    ['bog/leech', 'bog/leach', 'unknown kind "bog/leach"; did you mean "bog/leech"?'],
    ['{ terrain: bog/peat }, {', '{ terrain: bog/dyke }, {', 'the bog/leech at [3, 0] is in "bog/dyke"'],
    ['bog/peat }, {', 'bog/peat,', 'write a thing on a terrain as a list'],
  ])('is refused when %s becomes %s', (from, to, message) => {
    expect(faultOf(() => parseLevel(LEVEL.replace(from, to), [bog, fen]))).toContain(message);
  });

  test('may have 15 terrains like each built-in one', () => {
    const letters = [...'abcdefghijklmnop'];
    const pack = packOf(
      `name: a\nterrains:\n${letters.map((name) => `  ${name}: { like: stairs, colour: 000 }\n`).join('')}`,
    );
    const levelOf = (used) => ({
      packs: 'a',
      map: `@${used.join('')}`,
      legend: Object.fromEntries(used.map((name) => [name, { terrain: `a/${name}` }])),
    });
    const { view, level } = new Game(readLevel({ ...levelOf(letters.slice(1)), mapped: true }, [pack]).level);
    expect(addedTerrainOf(level, view.cells.knownId(level.grid.cell(15, 0))).name).toBe('a/p');
    expect(faultOf(() => readLevel(levelOf(letters), [pack]))).toContain('limit of 15 terrains like "stairs"');
  });

  test('says what to do about a missing pack, on its line', async () => {
    const finder = { find: async (name) => (name === 'bog' ? bog : undefined), remedy: (name) => `fetch ${name}` };
    await expect(openLevel(`\n${LEVEL}`, finder)).rejects.toMatchObject({
      line: 2,
      message: 'the level needs the pack "fen"; fetch fen',
    });
    expect(packsNamedIn(`campaign: A\n---\n${LEVEL}---\nPacks: moor\n---\npacks: [`)).toEqual(['bog', 'fen', 'moor']);
  });

  test('names what is faced by its title', () => {
    const facedAfter = (moves) =>
      facedThing(playMoves(parseLevel(LEVEL, [bog, fen]).level, parseCommands(moves)).state, 1);
    expect([facedAfter('e e'), facedAfter('')]).toMatchObject([
      { name: 'leech' },
      { name: 'low roof', added: { title: 'peat' } },
    ]);
  });

  test('opens from a save with no pack at hand, history and map included', () => {
    const game = new Game(parseLevel(LEVEL, [bog, fen]).level);
    const chronicle = new Chronicle(game, { mode: 'example', data: null, text: LEVEL, packs: [bog.files, fen.files] });
    const start = hashState(game.state);
    game.play(parseCommands('e')[0], 1, 0);
    game.view.advance(5000, 1);
    const opened = reopened(chronicle.write(1));
    expect(opened.file.packs).toEqual([bog, fen]);
    expect([hashState(opened.game.state), opened.game.view.cells.bytes]).toEqual([
      hashState(game.state),
      game.view.cells.bytes,
    ]);
    opened.game.undo(0);
    expect(hashState(opened.game.state)).toBe(start);
  });

  test('the example is won by its solution, on sheets of three sizes', () => {
    const packs = ['villa', 'glacier'].map((name) => readPack(exampleFiles(name)));
    const { level, solution } = parseLevel(readFileSync('assets/packs/the-frozen-villa.yaml', 'utf8'), packs);
    expect(playMoves(level, solution).outcome).toMatchObject({ status: 'won', hearts: level.hearts });
    expect(new Set(level.setting.terrains.map(({ art }) => art.size))).toEqual(new Set([64, 256, 512]));
  });
});

describe('on any level', () => {
  const RUNS = { seed: 10, numRuns: process.env.LOCKSTEP_LONG ? 1000 : 20 };
  const GROUNDS = TERRAINS.filter(({ glyph }) => glyph && glyph !== '.');
  const letterOf = (glyph) => 'abcdefghijklmnop'[GROUNDS.findIndex((row) => row.glyph === glyph)] ?? glyph;

  /** The same level, with a pack's copy in place of each creature and of each terrain but the floor. */
  function copied(file, changes = []) {
    const creatures = Object.fromEntries(CREATURES.map(({ name }, i) => [name, { like: name, ...changes[i] }]));
    const terrains = Object.fromEntries(
      GROUNDS.map(({ name, glyph }) => [letterOf(glyph), { like: name, colour: '000' }]),
    );
    const data = {
      ...file,
      packs: 'copy',
      map: [...file.map].map(letterOf).join(''),
      legend: Object.fromEntries(Object.keys(terrains).map((letter) => [letter, { terrain: `copy/${letter}` }])),
      things: file.things.map((thing) => (thing.kind in creatures ? { ...thing, kind: `copy/${thing.kind}` } : thing)),
    };
    return readLevel(data, [packOf(JSON.stringify({ name: 'copy', terrains, creatures }))]).level;
  }

  test('copies of the built-ins play just as those do', () => {
    const traceOf = (state, moves) =>
      moves.map((move) => [step(state, move).events.map(({ kind }) => kind), reportOf(state)]);
    const property = fc.property(levelFile, commands, (file, moves) => {
      expect(traceOf(begin(copied(file)), moves)).toEqual(traceOf(begin(readLevel(file).level), moves));
    });
    fc.assert(property, RUNS);
  });

  test('creatures with any traits never overlap, and their turns are undone', () => {
    const traits = fc.record({
      ...Object.fromEntries(TRAITS.map((trait) => [trait, fc.boolean()])),
      damage: fc.nat(2),
    });
    const changes = fc.array(traits, { minLength: CREATURES.length, maxLength: CREATURES.length });
    const property = fc.property(levelFile, changes, commands, (file, changed, moves) => {
      const history = new History(copied(file, changed));
      const { state } = history;
      const start = hashState(state);
      for (const move of moves) {
        history.play(move, 0);
        const cells = state.level.creatures.flatMap(({ kind, size }, creature) =>
          state.bodies.isPresent(creature) && kind.part !== 'ghost'
            ? state.grid.square(state.bodies.placeOf(creature), size)
            : [],
        );
        expect(new Set(cells).size).toBe(cells.length);
      }
      while (history.undo());
      expect(hashState(state)).toBe(start);
    });
    fc.assert(property, RUNS);
  });
});
