import { readFileSync } from 'node:fs';
import { basename } from 'node:path';
import { Path } from 'rot-js';
import { CREATURES } from '../../src/core/content/creatures';
import type { State } from '../../src/core/sim/state';
import { WALL } from '../../src/core/sim/tile';
import { median, printRow, timed } from './figures';
import { lattice, movingAiRows } from './maps';
import { many, player, startOf, type Trial } from './trial';

const WARM_UPS = 3;
const ROUNDS = 4;

/** One map from the player, shared by every chaser, as rot-js intends. It is spared turning costs and collisions. */
function rotTurn(state: State): void {
  const { grid, tiles, level, player } = state;
  const isPassable = (x: number, y: number): boolean => (tiles[grid.cell(x, y)] & WALL) === 0;
  const routes = new Path.Dijkstra(grid.x(player), grid.y(player), isPassable, { topology: 4 });
  for (const creature of level.creatures.keys())
    routes.compute(...grid.point(state.bodies.placeOf(creature)), () => {});
}

function againstRot(name: string, trial: Trial, fasterBy?: number): void {
  const play = player(trial);
  // A small map gives the compiler less to learn from on each play.
  for (let i = 0; i < (WARM_UPS * 512) / trial.rows.length; i++) play();
  const theirs: number[] = [];
  const timeTheirs = (state: State): void => {
    if (state.turn % 6 === 0) theirs.push(timed(() => rotTurn(state)));
  };
  const ours = Array.from({ length: ROUNDS }, () => play(timeTheirs)).flat();
  printRow({ name, ms: median(ours), against: 'rot-js', againstMs: median(theirs), fasterBy });
}

/** The two take turns, so that a change in the machine's load falls on both. */
function againstChasers(name: string, trial: Trial, atMost: number): void {
  const plays = [trial, { rows: trial.rows, creatures: many(1000, 'chaser') }].map(player);
  const rounds = Array.from({ length: WARM_UPS + ROUNDS }, () => plays.map((play) => play())).slice(WARM_UPS);
  const [ms, againstMs] = plays.map((_, i) => median(rounds.flatMap((round) => round[i])));
  printRow({ name, ms, against: '1,000 chasers', againstMs, atMost });
}

/** Three builds, timber across some doorways, and a plate on the player's round that works doors all over the map. */
function mixedTrial(): Trial {
  const rows = lattice(512, 3).map((row, y) => (y % 24 === 8 ? row.replace(/\.{3}(#{5}\.{3})/g, '===$1') : row));
  const doors = Array.from({ length: 100 }, (_, i) => ({
    kind: 'door',
    id: `d${i}`,
    at: [12 + 48 * (i % 10), 16 + 48 * Math.floor(i / 10)],
    side: 'north',
    open: true,
  }));
  const [x, y] = startOf(rows);
  const plates = [
    [x + 1, y],
    [x + 2, y + 1],
    [x + 1, y + 2],
    [x, y + 1],
  ].map((at, i) => ({
    kind: 'plate',
    at,
    opens: doors.filter((_, door) => door % 4 === i).map(({ id }) => id),
  }));
  return {
    rows,
    creatures: many(1000, 'chaser', 'hulk', 'colossus'),
    things: [...doors, ...plates],
    raises: ['door', 'smash'],
  };
}

export function benchTurns(mapPaths: string[]): void {
  const rows = lattice(512);
  const chasers = many(1000, 'chaser');
  againstRot('turn: 1,000 chasers, 512×512 lattice', { rows, creatures: chasers }, 40);
  againstRot('turn: 64 chasers, 128×128 lattice', { rows: lattice(128), creatures: many(64, 'chaser') }, 40);
  againstRot('turn: 8 chasers, 32×32 lattice', { rows: lattice(32), creatures: many(8, 'chaser') }, 15);
  for (const path of mapPaths) {
    const trial = { rows: movingAiRows(readFileSync(path, 'utf8')), creatures: chasers };
    againstRot(`turn: 1,000 chasers, ${basename(path)}`, trial, 40);
  }
  againstRot('turn: 1,000 of three sizes, moving doors, falling walls', mixedTrial());

  const sleepers = many(10_000, 'chaser', 'roach').map((creature) => ({ ...creature, asleep: true }));
  againstChasers('turn: 1,000 chasers and 10,000 sleepers', { rows, creatures: [...chasers, ...sleepers] }, 1.2);
  againstChasers(
    'turn: 1,000 roaches and a brain',
    { rows, creatures: [...many(1000, 'roach'), { kind: 'brain' }] },
    2,
  );
  const crowd = many(1000, ...CREATURES.map(({ name }) => name)).map((creature) => ({ ...creature, asleep: false }));
  againstChasers(
    'turn: 1,000 of every kind, brains among them',
    { rows, creatures: crowd, moving: 300, raises: ['spawn'] },
    4,
  );
}
