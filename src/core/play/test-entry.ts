import { printCommands } from '../formats/commands';
import { GONE } from '../formats/level-tests';
import { printEntry } from '../formats/print-level';
import type { Command } from '../sim/command';
import { STOCKS } from '../sim/pack';
import { reportOf } from '../sim/report';
import type { State } from '../sim/state';
import type { History } from './history';

const TESTS_KEY = /^\ufeff?tests[ \t]*:/im;

/** A test, in the shape of the file, which expects that some commands lead to the state that they have. */
export function testOf(state: State, commands: readonly Command[]) {
  const { level } = state;
  const { status, turn, player, hearts, pack, creatures, wounds } = reportOf(state);
  const some = (entries: [string, unknown][]) => (entries.length > 0 ? Object.fromEntries(entries) : undefined);
  const ids = level.creatures.flatMap(({ id }) => id ?? []);
  const expect = {
    status,
    turn,
    player,
    hearts,
    pack: some(STOCKS.filter((stock) => pack[stock] !== level.pack[stock]).map((stock) => [stock, pack[stock]])),
    creatures: some(ids.map((id) => [id, Object.hasOwn(creatures, id) ? creatures[id] : GONE])),
    wounds: some(Object.entries(wounds).filter(([, count]) => count > 0)),
  };
  return { name: `${status} on turn ${turn}`, moves: printCommands(commands) || undefined, expect };
}

/** The play so far as YAML. It has a `tests` key unless the level's text has one. */
export function testEntryOf({ state, commands }: History, levelText: string): string {
  const yaml = printEntry('tests', [testOf(state, commands)], 4);
  return TESTS_KEY.test(levelText) ? yaml.slice(yaml.indexOf('\n') + 1) : yaml;
}
