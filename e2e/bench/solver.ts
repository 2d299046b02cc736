import { readLevel } from '../../src/core/formats/level-file';
import { begin } from '../../src/core/sim/step';
import { Search } from '../../src/core/solver/search';
import { median, printFigure, timed } from './figures';

const STEPS = 100_000;
const WARM_UPS = 1;
const ROUNDS = 3;

const legend = {
  $: { kind: 'crate' },
  o: { kind: 'plate' },
  L: { kind: 'door', side: 'south', locked: true },
  C: { kind: 'chaser' },
  H: { kind: 'hulk' },
  R: { kind: 'roach' },
  r: { kind: 'roach', asleep: true },
  c: { kind: 'chaser', asleep: true },
  B: { kind: 'brain' },
};

/** Digits stand for what each trial puts there. The exit is behind a lock with no key, so no search ends early. */
const HALL = `
.1....#.....2..
......#........
..#.......#....
..#...#...#..3.
......#........
###.#####..####
.......#.......
.$..$....$..$..
.4.$...#...$...
.......#.....5.
##..####..#####
..6.........6..
.6..6..@..6..6.
.......L.......
#######>#######`.trim();

const TRIALS = [
  { name: 'no creatures, Sokoban by pushes', marks: '.....o', goal: 'plates', door: '.' },
  { name: 'no creatures, turn by turn', marks: '......' },
  { name: 'two chasers', marks: 'CC....' },
  { name: 'two chasers and a hulk', marks: 'CC.H..' },
  { name: 'four roaches and a brain', marks: 'RRBRR.' },
  { name: 'five sleepers', marks: 'crcrr.' },
];

/** Every turn that a search plays makes one state, which is then hashed and looked up. */
export function benchSolver(): void {
  for (const { name, marks, goal = 'exit', door = 'L' } of TRIALS) {
    const map = HALL.replace(/\d/g, (digit) => marks[Number(digit) - 1]).replace('L', door);
    const start = begin(readLevel({ map, legend, goal }).level);
    const rounds = Array.from({ length: WARM_UPS + ROUNDS }, () => {
      const search = new Search(start);
      const ms = timed(() => {
        if (search.run(STEPS)) throw new Error(`The search ended early: ${name}`);
      });
      return { ms, ...search.tally };
    }).slice(WARM_UPS);
    const rate = (count: number): string =>
      Math.round((1000 * count) / median(rounds.map(({ ms }) => ms))).toLocaleString('en');
    const { steps, positions } = rounds[0];
    printFigure(`solver: ${name}`, rate(steps), `states/s, ${rate(positions)} of them new`);
  }
}
