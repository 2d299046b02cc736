import { useState } from 'preact/hooks';

interface DiscardProps {
  /** Such as "Delete". */
  verb: string;
  name: string;
  class?: string;
  onDiscard: () => unknown;
}

/** A button for what cannot be undone. It must be pressed twice, and forgets the first press if the focus leaves. */
export function Discard({ verb, name, class: look = 'choice', onDiscard }: DiscardProps) {
  const [isAsked, setAsked] = useState(false);
  return (
    <button
      type="button"
      class={look}
      aria-label={isAsked ? `Really ${verb.toLowerCase()} ${name}?` : `${verb} ${name}`}
      onBlur={() => setAsked(false)}
      onClick={() => (isAsked ? onDiscard() : setAsked(true))}
    >
      {isAsked ? 'Really?' : verb}
    </button>
  );
}
