import { parseLevel } from '../../formats/level-file';
import { printLevel } from '../../formats/print-level';
import { DIRECTIONS } from '../../sim/direction';
import { costsHeart } from '../../sim/events';
import { edgeKey, type Level, wholeOf } from '../../sim/level';
import type { State } from '../../sim/state';
import { begin, step } from '../../sim/step';
import { shutBit } from '../../sim/tile';
import { playBot } from '../../solver/bot';
import { isCleanWin, replaying } from '../../solver/replay';
import { finish } from '../../solver/work';
import { MAX_DEPTH } from '../depths';
import { generateFloor } from '../floor';
import { FITTINGS, VAULT_KEY } from '../obstacles/fittings';
import { RULES } from '../obstacles/rules';
import type { Templates } from '../templates';

export const FULL_SURVEY = 1008;
/** From this depth on, the bot must fail on this share of floors. */
export const [TESTING_DEPTH, BOT_FAILURES] = [3, 0.7];
/** Two floors are alike if they share more than this of their cells. */
export const ALIKE = 0.8;

export const requestOf = (i: number) => ({ seed: `survey ${i}`, depth: (i % MAX_DEPTH) + 1 });

/** Generates floors at each depth in turn, and checks each as a user would get it: printed, and read back. */
export function survey(count: number, templates: Templates) {
  const floors = Array.from({ length: count }, (_, i) => {
    const request = requestOf(i);
    const floor = generateFloor(request, templates);
    const { level, solution = [] } = parseLevel(printLevel(floor.file));
    const isProved = isCleanWin(finish(replaying(level, solution)));
    return {
      ...request,
      ...floor,
      isProved,
      botsFate: request.depth >= TESTING_DEPTH ? fateOfBot(level) : 'not tried',
    };
  });
  const used = new Set(floors.flatMap((floor) => [...floor.templates, ...floor.rules]));
  const tried = floors.filter(({ depth }) => depth >= TESTING_DEPTH);
  const fates = new Map<string, number>();
  for (const { botsFate } of tried) fates.set(botsFate, (fates.get(botsFate) ?? 0) + 1);
  return {
    unproved: floors.filter(({ isProved }) => !isProved).map(({ seed }) => seed),
    likeness: greatestLikeness(floors.map(({ file }) => file.map)),
    unused: [...[...templates.values()].flat(), ...RULES, ...FITTINGS, VAULT_KEY]
      .map(({ name }) => name)
      .filter((name) => !used.has(name)),
    botFailures: 1 - (fates.get(UNHURT) ?? 0) / tried.length,
    fates: [...fates].sort(([, a], [, b]) => b - a),
  };
}

function greatestLikeness(maps: readonly string[]): number {
  let most = 0;
  maps.forEach((map, i) => {
    for (const other of maps.slice(0, i)) {
      let same = 0;
      for (let at = 0; at < map.length; at++) if (map.charCodeAt(at) === other.charCodeAt(at)) same++;
      most = Math.max(most, same / map.length);
    }
  });
  return most;
}

const UNHURT = 'got through unhurt';

/** What first took a heart from the bot, or else what it stood before when it gave up. */
function fateOfBot(level: Level): string {
  const { outcome, moves } = playBot(level);
  const state = begin(level);
  for (const command of moves) {
    const hurt = step(state, command).events.find(costsHeart);
    if (hurt) return `hurt by ${hurt.kind === 'harm' ? hurt.cause : nameOf(level, hurt.creature)}`;
  }
  return outcome === 'won' ? UNHURT : `stopped by ${obstructionOf(state)}`;
}

const nameOf = (level: Level, creature: number): string => level.creatures[wholeOf(level, creature)].kind.name;

function obstructionOf({ level, grid, tiles, bodies, player }: State): string {
  const side = DIRECTIONS.find((each) => tiles[player] & shutBit(each));
  const door = side === undefined ? undefined : level.doors[level.usables.get(edgeKey(player, side))?.index ?? -1];
  if (door?.locked) return 'a lock';
  if (door && !door.unwired)
    return `a gate on a ${door.plates.length ? 'plate' : door.buttons.length ? 'timer' : 'lever'}`;
  const near = bodies.census.actors.find(
    (each) => grid.gap(player, bodies.placeOf(each), level.creatures[each].size) <= 3,
  );
  return near === undefined ? 'the ground, with no door or creature near' : nameOf(level, near);
}
