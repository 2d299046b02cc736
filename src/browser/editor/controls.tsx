import type { ComponentChildren } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { useDesk } from './desk';

interface ButtonProps {
  onPress: () => void;
  /** What is read out and shown on hover, where the words on it are not enough. */
  label?: string;
  isPrimary?: boolean;
  isDisabled?: boolean;
  isOn?: boolean;
  children: ComponentChildren;
}

export const Button = ({ onPress, label, isPrimary, isDisabled, isOn, children }: ButtonProps) => (
  <button type="button" class={isPrimary ? 'key primary' : 'key'} title={label} aria-label={label} aria-pressed={isOn} disabled={isDisabled} onClick={onPress}>
    {children}
  </button>
);

/** Its keys are its own: none reaches the plan. */
export function Modal({ label, class: look, children }: { label: string; class: string; children: ComponentChildren }) {
  const desk = useDesk();
  const element = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => {
    const dialog = element.current;
    dialog?.showModal();
    dialog?.querySelector<HTMLElement>('[data-first]')?.focus();
    // Closing gives the focus back to where it was.
    return () => dialog?.close();
  }, []);
  return (
    <dialog ref={element} class={`modal ${look}`} aria-label={label} onCancel={() => desk.show()} onKeyDown={(event) => event.stopPropagation()}>
      {children}
    </dialog>
  );
}

/** A framed modal with a heading, beside which `bar` goes. */
export function Cabinet({ heading, bar, children }: { heading: string; bar?: ComponentChildren; children: ComponentChildren }) {
  const desk = useDesk();
  return (
    <Modal label={heading} class="cabinet framed">
      <header>
        <h1>{heading}</h1>
        {bar}
        <Button onPress={() => desk.show()}>Close</Button>
      </header>
      {children}
    </Modal>
  );
}
