import { expect, test } from 'vitest';
import { printCommands } from '../formats/commands';
import { readLevel } from '../formats/level-file';
import { COMMANDS } from '../sim/command';
import { costsHeart } from '../sim/events';
import { begin, foresee, step } from '../sim/step';
import { levelFile } from '../sim/testing/arbitrary-level';
import { holds } from '../sim/testing/holds';
import { playBot } from './bot';

const legend = {
  C: { kind: 'chaser' },
  R: { kind: 'roach' },
  D: { kind: 'door', side: 'east' },
  L: { kind: 'door', side: 'east', locked: true },
  k: { kind: 'key' },
  $: { kind: 'crate' },
  o: { kind: 'plate' },
};
function run(map, keys = {}, maxTurns = undefined) {
  const { moves, ...rest } = playBot(readLevel({ map, legend, ...keys }).level, maxTurns);
  return { ...rest, moves: printCommands(moves) };
}

test.each([
  ['opens a door', '@D>', {}, 'e ue e'],
  ['unlocks one with a key that lay on its way', '@kL>', {}, 'e e ue e'],
  ['goes round a door that it cannot open', '@L>\n...', {}, 'e s e n'],
  ['goes round spikes', '@^>\n...', {}, 's e e n'],
  ['cuts down a roach', '@..R>', {}, 'e ae e e e'],
  ['turns back for the last foe', '>@..R', { goal: 'clear' }, 'e ae w w'],
  ['pushes a crate home', '....\n.$.o\n@...', { goal: 'plates' }, 'n e e'],
])('the bot %s', (_, map, keys, moves) => {
  expect(run(map, keys)).toEqual({ outcome: 'won', isHurt: false, moves });
});

test('it says why it failed', () => {
  expect(run('@#>').outcome).toBe('no way');
  expect(run('k.@L>').outcome).toBe('stuck');
  expect(run('@C>', { hearts: 1 })).toMatchObject({ outcome: 'killed', isHurt: true });
  expect(run('@...>', {}, 2)).toMatchObject({ outcome: 'tired', moves: 'e e' });
});

holds('its moves replay to its outcome, and it is hurt only when it must be', levelFile, (file) => {
  const { level } = readLevel(file);
  const { moves, isHurt, outcome } = playBot(level, 20);
  const state = begin(level);
  const isSafe = (command) => !foresee(state, command).some((event) => costsHeart(event) || event.kind === 'refused');
  const hurts = moves.map((command) => {
    const hurt = !isSafe(command);
    if (hurt) expect(COMMANDS.filter(isSafe)).toEqual([]);
    step(state, command);
    return hurt;
  });
  expect(hurts.includes(true)).toBe(isHurt);
  expect(state.status).toBe({ won: 'won', killed: 'lost' }[outcome] ?? 'playing');
});
