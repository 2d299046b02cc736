/** A chapter's section is drawn in these units. */
export const SECTION = { width: 1040, height: 600 } as const;

/** The middle of a room's floor, half its width, and its height. */
export interface Room {
  readonly x: number;
  readonly y: number;
  readonly half: number;
  readonly height: number;
  readonly gallery: number;
}

/** Three galleries, walked to the right, to the left, and to the right again. */
export const ROOMS: readonly Room[] = [
  { x: 135, y: 116, half: 58, height: 88, gallery: 0 },
  { x: 375, y: 128, half: 66, height: 96, gallery: 0 },
  { x: 615, y: 122, half: 54, height: 92, gallery: 0 },
  { x: 850, y: 140, half: 64, height: 100, gallery: 0 },
  { x: 790, y: 322, half: 82, height: 108, gallery: 1 },
  { x: 520, y: 316, half: 58, height: 96, gallery: 1 },
  { x: 255, y: 330, half: 66, height: 102, gallery: 1 },
  { x: 215, y: 514, half: 58, height: 92, gallery: 2 },
  { x: 480, y: 526, half: 64, height: 100, gallery: 2 },
  { x: 775, y: 532, half: 104, height: 126, gallery: 2 },
];

/** A tunnel's middle lies this far above the floor. */
const RISE = 13;
const STAIR = 12;

/** The way into a room from the one before: a few steps, or a flight that doubles back to the next gallery. */
export function tunnelTo(index: number): string {
  const to = ROOMS[index];
  const from = ROOMS[index - 1] ?? { ...to, x: -120, y: to.y - 18 };
  const drop = to.y - from.y;
  const start = `M${from.x} ${from.y - RISE}`;
  if (from.gallery === to.gallery)
    return `${start}H${(from.x + to.x) / 2 - Math.sign(to.x - from.x) * STAIR}l${Math.sign(to.x - from.x) * 2 * STAIR} ${drop}H${to.x}`;
  const way = from.gallery === 0 ? 1 : -1;
  const turn = from.gallery === 0 ? 945 : 115;
  return `${start}H${turn}l${way * 55} ${drop * 0.28}l${way * -30} ${drop * 0.22}l${way * 30} ${drop * 0.22}L${turn} ${to.y - RISE}H${to.x}`;
}
