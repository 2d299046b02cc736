import { spotAt } from '../../../core/editing/finding';
import type { Position } from '../../../core/view/sight';
import { wheelZoom } from '../../ui/map/full/lens';
import { marquee } from '../tools/arranging';
import { erase, pick } from '../tools/drawing';
import type { Hand } from '../tools/hand';

const MIDDLE_BUTTON = 1;
const RIGHT_BUTTON = 2;

/** Gives the plan the mouse, a pen or a finger, until the signal is aborted. */
export function attachPointer(surface: HTMLElement, hand: Hand, signal: AbortSignal): void {
  const { viewport } = hand.editor;
  /** The point of the plan that is being held, in a pan. */
  let held: Position | undefined;
  let isPressed = false;
  const on = <Name extends keyof HTMLElementEventMap>(
    name: Name,
    listener: (event: HTMLElementEventMap[Name]) => void,
  ) => surface.addEventListener(name, listener, { signal, passive: false });

  function positionOf({ clientX, clientY }: MouseEvent): Position {
    const box = surface.getBoundingClientRect();
    const { left = 0, top = 0, width = 1, height = 1 } = viewport.framing.value?.window ?? {};
    return {
      x: left + ((clientX - box.left) / box.width) * width,
      y: top + ((clientY - box.top) / box.height) * height,
    };
  }

  on('pointerdown', (event) => {
    const { button, altKey, shiftKey } = event;
    // A field that is being typed in must be done with before the panel turns to another cell.
    surface.focus();
    surface.setPointerCapture(event.pointerId);
    hand.point(spotAt(positionOf(event)));
    if (button === RIGHT_BUTTON && hand.gesture.value) hand.cancel();
    else if (button === MIDDLE_BUTTON || hand.tool.value === 'pan') held = positionOf(event);
    else {
      isPressed = true;
      if (shiftKey && !hand.gesture.value) hand.choose('select');
      hand.press(button === RIGHT_BUTTON ? erase : altKey ? pick : shiftKey ? marquee : undefined);
    }
  });
  on('pointermove', (event) => {
    const position = positionOf(event);
    if (held) viewport.drag(position.x - held.x, position.y - held.y);
    else hand.point(spotAt(position));
  });
  on('pointerup', () => {
    if (isPressed) hand.release();
    [held, isPressed] = [undefined, false];
  });
  on('pointercancel', () => {
    hand.cancel();
    [held, isPressed] = [undefined, false];
  });
  on('wheel', (event) => {
    event.preventDefault();
    viewport.zoomBy(wheelZoom(event), positionOf(event));
  });
  on('contextmenu', (event) => event.preventDefault());
  // The middle button would begin the browser's own scrolling.
  on('mousedown', (event) => event.button === MIDDLE_BUTTON && event.preventDefault());
}
