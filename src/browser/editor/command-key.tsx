import type { ComponentChildren } from 'preact';
import { COMMANDS, type CommandName } from './commands';
import { ToolIcon } from './icons';
import { returnKeys } from './plan/focus';
import { useHand } from './tools/hand';

interface CommandKeyProps {
  of: CommandName;
  isPrimary?: boolean;
  children?: ComponentChildren;
}

/** A command's button. Its tip names its key. */
export function CommandKey({ of: name, isPrimary, children }: CommandKeyProps) {
  const hand = useHand();
  const { title, keys, icon, run, isOn, isDisabled } = COMMANDS[name];
  return (
    <button
      type="button"
      class={isPrimary ? 'key primary' : 'key'}
      title={`${title} (${keys[0]})`}
      aria-label={children ? undefined : title}
      aria-keyshortcuts={keys[0].replace('Ctrl', 'Control')}
      aria-pressed={isOn?.(hand)}
      disabled={isDisabled?.(hand)}
      onClick={(event) => {
        returnKeys(event);
        run(hand);
      }}
    >
      {icon && <ToolIcon name={icon} />}
      {children}
    </button>
  );
}
