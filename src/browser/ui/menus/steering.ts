import type { MenuMove } from '../../input/gamepad';

/** Raised on the open menu when the player backs out of it. */
export const BACK = 'menuback';

/** Raised on the open menu for left, -1, and right, 1. A menu that has its own use for them cancels it. */
export const SIDEWAYS = 'menusideways';

export const MOVES_BY_KEY: Readonly<Record<string, MenuMove>> = {
  ArrowUp: 'up',
  ArrowDown: 'down',
  ArrowLeft: 'left',
  ArrowRight: 'right',
  Enter: 'confirm',
  NumpadEnter: 'confirm',
  Escape: 'back',
};

const stops = (): HTMLElement[] => [
  ...document.querySelectorAll<HTMLElement>(':is(.menu, .notice) :is(button, input):enabled'),
];

function slide(slider: HTMLInputElement, notches: number): void {
  slider.stepUp(notches);
  slider.dispatchEvent(new Event('input', { bubbles: true }));
}

/** Works whichever menu is open, in the same way for the keyboard and the gamepad. */
export function steer(move: MenuMove): void {
  const all = stops();
  const index = all.indexOf(document.activeElement as HTMLElement);
  const focused = all[index];
  const menu = document.querySelector('.menu');
  const isSideways = move === 'left' || move === 'right';
  const sideways = new CustomEvent(SIDEWAYS, { cancelable: true, detail: move === 'left' ? -1 : 1 });
  if (isSideways && menu?.dispatchEvent(sideways) === false) return;
  if (move === 'back') {
    menu?.dispatchEvent(new Event(BACK));
  } else if (!focused) {
    all[0]?.focus();
  } else if (move === 'confirm') {
    focused.click();
  } else if (focused instanceof HTMLInputElement && isSideways) {
    if (focused.type === 'range') slide(focused, move === 'left' ? -1 : 1);
    else focused.click();
  } else {
    all.at((index + (move === 'up' || move === 'left' ? -1 : 1)) % all.length)?.focus();
  }
}
