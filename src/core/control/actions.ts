/** Each way of stepping, as quarter turns clockwise from the facing. */
export const STEPS = { forward: 0, right: 1, back: 2, left: 3 } as const;
export type Step = keyof typeof STEPS;

/** What a key, a button or a stick means to the controller. `look`, `glance`, `preview` and steps last while held. */
export type Action =
  | Step
  | 'turnLeft'
  | 'turnRight'
  | 'look'
  | 'glance'
  | 'preview'
  | 'hint'
  | 'use'
  | 'sword'
  | 'bomb'
  | 'crossbow'
  | 'drink'
  | 'wait'
  | 'undo'
  | 'redo'
  | 'record'
  | 'restart';

export const isStep = (action: Action): action is Step => action in STEPS;
