/** By `event.button`. `bit` is the same button in `event.buttons`, which counts them in another order. */
export const MOUSE_BUTTONS: readonly { control: string; label: string; bit: number }[] = [
  { control: 'MouseLeft', label: 'Click', bit: 1 },
  { control: 'MouseMiddle', label: 'Middle mouse', bit: 4 },
  { control: 'MouseRight', label: 'Right mouse', bit: 2 },
  { control: 'MouseBack', label: 'Mouse 4', bit: 8 },
  { control: 'MouseForward', label: 'Mouse 5', bit: 16 },
];
