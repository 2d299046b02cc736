/** Each way of stepping, as quarter turns clockwise from the facing. */
export const STEPS = { forward: 0, right: 1, back: 2, left: 3 } as const;
export type Step = keyof typeof STEPS;

/** Each way of looking by a held key, as shares of its speed rightward and upward. */
export const LOOKS = { lookUp: [0, 1], lookDown: [0, -1], lookLeft: [-1, 0], lookRight: [1, 0] } as const;
type Look = keyof typeof LOOKS;

/** What a key, a button or a stick means to the controller. `look`, `glance`, `preview` and steps last while held. */
export type Action =
  | Step
  | Look
  | 'turnLeft'
  | 'turnRight'
  | 'look'
  | 'glance'
  | 'preview'
  | 'hint'
  | 'map'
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

export const isLook = (action: Action): action is Look => action in LOOKS;

export const isStep = (action: Action): action is Step => action in STEPS;
