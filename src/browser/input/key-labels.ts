import { MOUSE_BUTTONS } from './mouse-buttons';
import { PAD_BUTTONS } from './pad-buttons';

declare global {
  interface Navigator {
    /** Only Chromium has it, and only in a secure context. */
    readonly keyboard?: { getLayoutMap(): Promise<ReadonlyMap<string, string>> };
  }
}

const NAMES: Record<string, string> = {
  ...Object.fromEntries([...MOUSE_BUTTONS, ...PAD_BUTTONS].map(({ control, label }) => [control, label])),
  ArrowUp: '↑',
  ArrowDown: '↓',
  ArrowLeft: '←',
  ArrowRight: '→',
  Equal: '=',
  Minus: '-',
  NumpadAdd: 'Numpad +',
  NumpadSubtract: 'Numpad -',
  Escape: 'Esc',
  ShiftLeft: 'Shift',
  ShiftRight: 'Right Shift',
};

/** What is printed on the player's own keys. Where the browser will not say, each key is learnt as it is pressed. */
export class KeyLabels {
  private readonly printed = new Map<string, string>();

  constructor(private readonly onChange: () => void) {
    navigator.keyboard?.getLayoutMap().then(
      (layout) => layout.forEach((key, code) => void this.learn(code, key)),
      // A frame may not read the layout.
      () => {},
    );
    const onKey = ({ code, key, shiftKey, altKey, ctrlKey }: KeyboardEvent): void => {
      if (!shiftKey && !altKey && !ctrlKey) this.learn(code, key);
    };
    window.addEventListener('keydown', onKey, { capture: true });
  }

  of(code: string): string {
    return (
      this.printed.get(code) ?? NAMES[code] ?? code.replace(/^(Key|Digit)/, '').replace(/(?<=[a-z])(?=[A-Z\d])/g, ' ')
    );
  }

  /** The top row is known by its digits, even where they need Shift. */
  private learn(code: string, key: string): void {
    const label = key.toUpperCase();
    if (!/^\S$/u.test(key) || /^(Digit|Numpad)/.test(code) || label === this.of(code)) return;
    this.printed.set(code, label);
    this.onChange();
  }
}
