import type { TOOL_ICONS } from './icons';
import type { Hand } from './tools/hand';

export interface Command {
  readonly title: string;
  /** The first is the one that is shown. Ctrl stands for Command too. */
  readonly keys: readonly string[];
  readonly icon?: keyof typeof TOOL_ICONS;
  run(hand: Hand): void;
  isOn?(hand: Hand): boolean;
  isDisabled?(hand: Hand): boolean;
}
