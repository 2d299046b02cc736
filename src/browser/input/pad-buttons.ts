export type MenuMove = 'up' | 'down' | 'left' | 'right' | 'confirm' | 'back';

/** By index in the standard mapping. What a button does in a menu cannot be rebound. */
export const PAD_BUTTONS: readonly { control: string; label: string; move?: MenuMove }[] = [
  { control: 'PadSouth', label: 'South', move: 'confirm' },
  { control: 'PadEast', label: 'East', move: 'back' },
  { control: 'PadWest', label: 'West' },
  { control: 'PadNorth', label: 'North' },
  { control: 'PadLeftBumper', label: 'LB' },
  { control: 'PadRightBumper', label: 'RB' },
  { control: 'PadLeftTrigger', label: 'LT' },
  { control: 'PadRightTrigger', label: 'RT' },
  { control: 'PadSelect', label: 'Select' },
  { control: 'PadStart', label: 'Start', move: 'back' },
  { control: 'PadLeftStick', label: 'L3' },
  { control: 'PadRightStick', label: 'R3' },
  { control: 'PadUp', label: 'Pad ↑', move: 'up' },
  { control: 'PadDown', label: 'Pad ↓', move: 'down' },
  { control: 'PadLeft', label: 'Pad ←', move: 'left' },
  { control: 'PadRight', label: 'Pad →', move: 'right' },
];

export const isOfPad = (control: string): boolean => control.startsWith('Pad');
