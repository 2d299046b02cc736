import { areaBetween, clipped } from '../../core/editing/shapes';
import { type Direction, DX, DY } from '../../core/sim/direction';
import type { Point } from '../../core/sim/grid';
import { BACK } from '../ui/menus/steering';
import { COMMANDS } from './commands';
import { TABS } from './panel/tabs';
import { focusPlan } from './plan/focus';
import type { Hand } from './tools/hand';
import { nudge } from './tools/selection';

const ARROWS = ['ArrowUp', 'ArrowRight', 'ArrowDown', 'ArrowLeft'];
const STRIDE = 8;
const LEAVING = 'Press it again to leave the editor. Your draft is kept';

/** Such as `Ctrl+Shift+Z`. A letter goes by what is printed on its key or, in another alphabet, by where the key is. */
function chordOf({ key, code, ctrlKey, metaKey, shiftKey }: KeyboardEvent): string {
  const printed = /^[^ -~]$/.test(key) && code.startsWith('Key') ? code.slice(3) : key;
  const isLetter = /^[a-z]$/i.test(printed);
  const isShifted = shiftKey && (isLetter || printed.length > 1);
  return `${ctrlKey || metaKey ? 'Ctrl+' : ''}${isShifted ? 'Shift+' : ''}${isLetter ? printed.toUpperCase() : printed}`;
}

/** Gives the editor its keys until the returned function is called. */
export function attachKeys(hand: Hand): () => void {
  const { editor } = hand;
  let anchor: Point | undefined;
  let isSpaceDown = false;

  function arrow(way: Direction, { shiftKey, ctrlKey, metaKey }: KeyboardEvent): void {
    const far = ctrlKey || metaKey ? STRIDE : 1;
    anchor = shiftKey && !hand.gesture.value ? (editor.selection.value && anchor) || editor.cursor.value : undefined;
    hand.step(DX[way] * far, DY[way] * far);
    if (anchor) editor.selection.value = clipped(areaBetween(anchor, editor.cursor.value), editor.plan);
  }

  /** These are left to a button or a list that has the focus. */
  function onPlan(event: KeyboardEvent): boolean {
    const { key, repeat } = event;
    const way = ARROWS.indexOf(key) as Direction;
    if (way >= 0 && event.altKey) nudge(hand, way);
    else if (way >= 0) arrow(way, event);
    else if (key !== ' ' && key !== 'Enter') return false;
    else if (repeat) return true;
    else if (key === 'Enter' && hand.gesture.value) hand.release();
    else {
      hand.press();
      isSpaceDown = key === ' ';
      const gesture = hand.gesture.value;
      if (gesture && !isSpaceDown) hand.carryOn({ ...gesture, prompt: 'Move with the arrows, and end with Enter' });
    }
    return true;
  }

  /** Esc is often pressed once too often, so leaving takes two. */
  function back(): void {
    if (hand.gesture.value) hand.cancel();
    else if (editor.selection.value) editor.selection.value = undefined;
    else if (editor.notice.value?.text === LEAVING) {
      editor.notice.value = undefined;
      editor.shell.showTitle();
    } else editor.tell(LEAVING);
  }

  /** The two must come in a row. */
  function stay(): void {
    if (editor.notice.value?.text === LEAVING) editor.notice.value = undefined;
  }

  function take(event: KeyboardEvent): boolean {
    const target = event.target as HTMLElement;
    const isTyping =
      target.isContentEditable || target.matches('textarea, select, input:not([type=radio], [type=checkbox])');
    const chord = chordOf(event);
    if (event.key === 'Escape') {
      if (event.repeat) return true;
      if (target.matches('body, .sheet') || hand.gesture.value) back();
      else if (!isTyping) editor.selection.value = undefined;
      focusPlan();
      return true;
    }
    stay();
    if (isTyping && !/^(F\d+|Ctrl\+[SO])$/.test(chord)) return false;
    if (target.matches('body, .sheet') && onPlan(event)) return true;
    // AltGr types brackets and other glyphs, and counts as Ctrl and Alt together.
    const isPlain = event.getModifierState('AltGraph') || !(event.altKey || event.ctrlKey || event.metaKey);
    const command = Object.values(COMMANDS).find(({ keys }) =>
      keys.includes(isPlain ? chord.replace('Ctrl+', '') : event.altKey ? '' : chord),
    );
    const isCopyingWords = chord === 'Ctrl+C' && getSelection()?.isCollapsed === false;
    if (command) {
      // The key that came back from play may still be down.
      if (!isCopyingWords && !(event.repeat && /^F\d/.test(chord))) command.run(hand);
      return !isCopyingWords;
    }
    const glyph = editor.catalogue.grounds.find((ground) => ground.glyph === event.key.toUpperCase())?.glyph;
    const tab = TABS[Number(/^Digit(\d)$/.exec(event.code)?.[1]) - 1];
    if (!isPlain || !(glyph || tab)) return false;
    if (glyph) hand.dip({ glyph });
    else editor.tab.value = tab.name;
    return true;
  }

  const listening = new AbortController();
  const { signal } = listening;
  addEventListener(
    'keydown',
    (event) => {
      if (!event.defaultPrevented && !document.querySelector('dialog[open]') && take(event)) event.preventDefault();
    },
    { signal },
  );
  addEventListener(
    'keyup',
    ({ key }) => {
      if (key !== ' ' || !isSpaceDown) return;
      isSpaceDown = false;
      hand.release();
    },
    { signal },
  );
  addEventListener(
    BACK,
    () => {
      const dialog = document.querySelector('dialog[open]');
      if (dialog) dialog.dispatchEvent(new Event('cancel'));
      else back();
    },
    { signal },
  );
  addEventListener('pointerdown', stay, { signal });
  addEventListener('blur', () => hand.cancel(), { signal });
  return () => {
    listening.abort();
    hand.cancel();
  };
}
