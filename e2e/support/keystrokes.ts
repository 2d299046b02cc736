import type { Command } from '../../src/core/sim/command';
import type { Direction } from '../../src/core/sim/direction';

/** Stands among key codes for the left mouse button. */
export const CLICK = 'Click';

// Written out, not read from the bindings, so that a wrong binding fails the tests.
const STEP_KEYS = ['KeyW', 'KeyD', 'KeyS', 'KeyA'];
const TURN_KEYS = [[], ['KeyE'], ['KeyE', 'KeyE'], ['KeyQ']];
const VERB_KEYS = { use: 'KeyF', sword: CLICK, bomb: 'Digit1', crossbow: 'Digit2' };

/** What a player would press. They sidestep, and turn only to use or attack. */
export function keystrokesFor(commands: readonly Command[], facing: Direction): string[] {
  return commands.flatMap((command) => {
    if (!('direction' in command)) return [command.verb === 'wait' ? 'Space' : 'Digit3'];
    const quarters = (command.direction - facing + 4) % 4;
    if (command.verb === 'step') return [STEP_KEYS[quarters]];
    facing = command.direction;
    return [...TURN_KEYS[quarters], VERB_KEYS[command.verb]];
  });
}
