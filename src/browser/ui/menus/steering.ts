import type { MenuMove } from '../../input/pad-buttons';

/** Raised on the open menu when the player backs out of it, or with none on the window. */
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

/** The last is the editor's way out: a gamepad cannot draw, but must not be stranded there. */
const STOPS = ':is(.menu, .notice) :is(button, input):enabled, .toolbar:not(:has(dialog)) > button';

/** Where the focus can rest. A group of radio buttons has one stop, and a table one column unless moving sideways. */
function stopsFrom(focused: Element | null, isSideways: boolean): HTMLElement[] {
  const column = focused?.closest('td')?.cellIndex ?? 1;
  return [...document.querySelectorAll<HTMLElement>(STOPS)].filter((stop) =>
    stop.matches('[type=radio]')
      ? stop === focused || (stop.matches(':checked') && !radiosWith(stop).includes(focused as HTMLElement))
      : isSideways || (stop.closest('td')?.cellIndex ?? column) === column,
  );
}

const radiosWith = (radio: Element): HTMLElement[] => [
  ...(radio.closest('[role=radiogroup]')?.querySelectorAll('input') ?? []),
];

function pickBeside(radio: HTMLElement, way: number): void {
  const group = radiosWith(radio);
  const next = group.at((group.indexOf(radio) + way) % group.length);
  next?.focus();
  next?.click();
}

function slide(slider: HTMLInputElement, notches: number): void {
  slider.stepUp(notches);
  slider.dispatchEvent(new Event('input', { bubbles: true }));
}

let held: MenuMove[] | undefined;

/** Keeps the moves meant for a page that is still being fetched. The returned function makes them. */
export function holdMoves(): () => void {
  const moves: MenuMove[] = [];
  held = moves;
  return async () => {
    held = undefined;
    for (const move of moves) {
      // Preact renders in a microtask, and each move must find what the last one opened.
      await Promise.resolve();
      steer(move);
    }
  };
}

/** The nearest choice on the same line as another, to its left, -1, or its right, 1. */
function choiceBeside(from: HTMLElement, stops: readonly HTMLElement[], way: number): HTMLElement | undefined {
  const own = from.getBoundingClientRect();
  const middle = own.top + own.height / 2;
  const beside = stops.filter((stop) => {
    const { top, bottom, left } = stop.getBoundingClientRect();
    return stop.matches('.choice') && top < middle && middle < bottom && (left - own.left) * way > 0;
  });
  return from.matches('.choice') ? beside.at(way > 0 ? 0 : -1) : undefined;
}

/** Works whichever menu is open, in the same way for the keyboard and the gamepad. */
export function steer(move: MenuMove): void {
  // Until a move has been kept, the player may leave a page that is slow to come.
  if (held && (move !== 'back' || held.length > 0)) {
    held.push(move);
    return;
  }
  const isSideways = move === 'left' || move === 'right';
  const way = move === 'up' || move === 'left' ? -1 : 1;
  const all = stopsFrom(document.activeElement, isSideways);
  const index = all.indexOf(document.activeElement as HTMLElement);
  const focused = all[index];
  const menu = document.querySelector('.menu');
  const sideways = new CustomEvent(SIDEWAYS, { cancelable: true, detail: way });
  if (isSideways && menu?.dispatchEvent(sideways) === false) return;
  if (move === 'back') {
    (menu ?? window).dispatchEvent(new Event(BACK));
  } else if (!focused) {
    all[0]?.focus();
  } else if (move === 'confirm') {
    focused.click();
  } else if (focused instanceof HTMLInputElement && isSideways) {
    if (focused.type === 'range') slide(focused, way);
    else if (focused.type === 'radio') pickBeside(focused, way);
    else focused.click();
  } else {
    const beside = isSideways ? choiceBeside(focused, all, way) : undefined;
    (beside ?? all.at((index + way) % all.length))?.focus();
  }
}
