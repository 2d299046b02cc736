/** A number in [0, 1) that looks random and is the same every time for a place and a purpose. */
export function scatter(x: number, y: number, purpose = 0): number {
  const a = Math.imul(x, 0x27d4eb2d) ^ Math.imul(y, 0x165667b1) ^ Math.imul(purpose + 1, 0x9e3779b1);
  const b = Math.imul(a ^ (a >>> 15), 0x85ebca6b);
  return (Math.imul(b ^ (b >>> 13), 0xc2b2ae35) >>> 8) / 2 ** 24;
}
