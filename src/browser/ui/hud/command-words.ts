import { STEPS, type Step } from '../../../core/control/actions';
import type { Command } from '../../../core/sim/command';
import { type Direction, rotate } from '../../../core/sim/direction';

export const DEEDS = {
  wait: 'wait',
  drink: 'drink a potion',
  use: 'use',
  sword: 'swing the sword',
  bomb: 'throw a bomb',
  crossbow: 'shoot',
} as const;

export const stepToward = (direction: Direction, facing: Direction): Step =>
  (Object.keys(STEPS) as Step[]).find((step) => rotate(facing, STEPS[step]) === direction) as Step;

/** A command as its key is named, such as "step left". */
export const commandWords = (command: Command, facing: Direction): string =>
  command.verb === 'step' ? `step ${stepToward(command.direction, facing)}` : DEEDS[command.verb];
