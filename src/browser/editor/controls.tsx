import './drafts/drafts.css';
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
  <button
    type="button"
    class={isPrimary ? 'key primary' : 'key'}
    title={label}
    aria-label={label}
    aria-pressed={isOn}
    disabled={isDisabled}
    onClick={onPress}
  >
    {children}
  </button>
);

interface ModalProps {
  label: string;
  class: string;
  onClose: () => void;
  children: ComponentChildren;
}

/** Its keys are its own: none reaches the plan. */
export function Modal({ label, class: look, onClose, children }: ModalProps) {
  const element = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => {
    const dialog = element.current;
    dialog?.querySelector('[data-first]')?.setAttribute('autofocus', '');
    dialog?.showModal();
    // Closing gives the focus back to where it was.
    return () => dialog?.close();
  }, []);
  return (
    <dialog
      ref={element}
      class={`modal ${look}`}
      aria-label={label}
      onCancel={onClose}
      onKeyDown={(event) => event.stopPropagation()}
    >
      {children}
    </dialog>
  );
}

interface CabinetProps {
  heading: string;
  /** Goes beside the heading. */
  bar?: ComponentChildren;
  children: ComponentChildren;
}

export function Cabinet({ heading, bar, children }: CabinetProps) {
  const desk = useDesk();
  return (
    <Modal label={heading} class="cabinet framed" onClose={() => desk.show()}>
      <header>
        <h1>{heading}</h1>
        {bar}
        <Button onPress={() => desk.show()}>Close</Button>
      </header>
      {children}
    </Modal>
  );
}
