import type { Signal } from '@preact/signals';
import type { Spot } from '../../../core/editing/finding';
import type { Plan } from '../../../core/editing/plan';
import type { Area } from '../../../core/editing/shapes';
import type { Stamp } from '../../../core/editing/thing';
import type { Direction } from '../../../core/sim/direction';
import type { Wire } from '../../../core/view/wires';
import type { Editor } from '../editor';

/** A terrain, or a thing. */
export type Brush = { readonly glyph: string } | Stamp;

/** What a gesture shows before it is written into the text. */
export interface Trial {
  readonly plan?: Plan;
  readonly frame?: Area;
  readonly wire?: Wire;
}

/** From a press to its release. */
export interface Gesture {
  /** What to do next, if it waits for a second press. */
  readonly prompt?: string;
  /** Called for the first spot too. */
  move(spot: Spot): Trial | undefined;
  /** Gives a gesture that goes on without a press, if there is more to do. */
  end(spot: Spot, trial?: Trial): Gesture | undefined;
}

/** What the tools work with. */
export interface Grip {
  readonly editor: Editor;
  readonly brush: Signal<Brush>;
  /** The way that a new thing faces. */
  readonly heading: Signal<Direction>;
}

export type Begin = (grip: Grip, from: Spot) => Gesture | undefined;

/** A gesture that shows a changed plan as it goes, and writes the last. */
export const sketching = (editor: Editor, move: Gesture['move'], after?: (trial: Trial) => void): Gesture => ({
  move,
  end(_, trial) {
    const { plan } = trial ?? {};
    if (trial && (!plan || editor.edit(() => plan))) after?.(trial);
    return undefined;
  },
});
