import type { ComponentChildren } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { type Intent, intentOf } from '../../input/bindings';
import { Keys, useInput } from '../keys';
import { useShell } from '../shell';
import { BACK, MOVES_BY_KEY, SIDEWAYS, steer } from './steering';

interface MenuProps {
  class: string;
  onBack?: () => void;
  /** Takes the game's own keys, Esc among them, for a menu that lies over a level. */
  onIntent?: (intent: Intent) => void;
  /** Takes left, -1, and right, 1, which would otherwise move the focus. */
  onSideways?: (way: number) => void;
  children: ComponentChildren;
}

/** One is open at a time. The focus is the cursor: keys, the gamepad and the mouse all move it. */
export function Menu({ class: look, onBack, onIntent, onSideways, children }: MenuProps) {
  const { input, sound } = useShell();
  const element = useRef<HTMLDivElement>(null);

  useLayoutEffect(() => {
    const menu = element.current;
    const first = menu?.querySelector<HTMLElement>('[data-first]') ?? menu?.querySelector<HTMLElement>('button, input');
    first?.focus();
    const listening = new AbortController();
    const { signal } = listening;
    menu?.addEventListener('focusin', () => sound.playInterface('focus'), { signal });
    menu?.addEventListener(
      'click',
      ({ target }) => {
        if ((target as Element).closest('button, [type=checkbox]')) sound.playInterface('confirm');
      },
      { signal, capture: true },
    );
    menu?.addEventListener(
      'mousemove',
      ({ target, buttons }) => {
        const stop = (target as Element).closest('button, label');
        if (buttons === 0) (stop instanceof HTMLLabelElement ? stop.control : (stop as HTMLElement | null))?.focus();
      },
      { signal },
    );
    return () => listening.abort();
  }, [sound]);

  useLayoutEffect(() => {
    const onKey = (event: KeyboardEvent): void => {
      if (event.ctrlKey || event.altKey || event.metaKey) return;
      const move = onIntent && event.code === 'Escape' ? undefined : MOVES_BY_KEY[event.code];
      const intent = onIntent && intentOf(event, input.keys);
      if (!move && !intent) return;
      const isTyping = (event.target as Element).matches('[type=text]');
      if (isTyping && (event.isComposing || (move !== 'up' && move !== 'down' && move !== 'back'))) return;
      event.preventDefault();
      // A key still held from the screen before must not work this one.
      if (event.repeat && (!move || move === 'confirm' || move === 'back')) return;
      if (move) steer(move);
      else if (intent) onIntent?.(intent);
    };
    const listening = new AbortController();
    const { signal } = listening;
    addEventListener('keydown', onKey, { signal, capture: true });
    element.current?.addEventListener(BACK, () => onBack?.(), { signal });
    const takeSideways = (event: Event): void => {
      event.preventDefault();
      onSideways?.((event as CustomEvent<number>).detail);
    };
    if (onSideways) element.current?.addEventListener(SIDEWAYS, takeSideways, { signal });
    return () => listening.abort();
  });

  return (
    <div ref={element} class={`menu ${look}`}>
      {children}
    </div>
  );
}

interface ChoiceProps {
  onChoose: () => void;
  /** Has the focus when its menu opens. */
  isFirst?: boolean;
  shortcut?: Intent;
  children: ComponentChildren;
}

/** In a menu, a gamepad's buttons lose their meanings of play. */
const Shortcut = ({ to }: { to: Intent }) =>
  useInput().isPadInUse ? null : (
    <span aria-hidden="true">
      <Keys of={[to]} />
    </span>
  );

export const Choice = ({ onChoose, isFirst, shortcut, children }: ChoiceProps) => (
  <button type="button" class="choice" data-first={isFirst || undefined} onClick={onChoose}>
    {children}
    {shortcut && <Shortcut to={shortcut} />}
  </button>
);

interface PageProps extends Pick<MenuProps, 'onSideways'> {
  heading: string;
  class?: string;
  onBack: () => void;
  children: ComponentChildren;
}

/** A framed page that leads back to the menu that opened it. */
export const Page = ({ heading, class: look = '', onBack, onSideways, children }: PageProps) => (
  <Menu class={`page framed ${look}`} onBack={onBack} onSideways={onSideways}>
    <h1>{heading}</h1>
    {children}
    <Choice onChoose={onBack}>Back</Choice>
  </Menu>
);
