import type { Chapter } from '../../../core/content/story';
import { circle } from '../circle';
import type { Room } from './route';

/** Paths for a chapter's section. */
interface Masonry {
  /** A room's outline, about the middle of its floor. */
  vault(room: Room): string;
  /** What stands in a room, in silhouette, likewise. */
  furniture(room: Room): string;
  /** What is set in the rock between the rooms. */
  readonly engraving: string;
}

const times = (count: number, draw: (index: number) => string): string =>
  Array.from({ length: count }, (_, index) => draw(index)).join('');

const onBothSides = (draw: (side: number) => string): string => draw(-1) + draw(1);

const polar = (x: number, y: number, radius: number, turn: number): string =>
  `${(x + radius * Math.sin(turn * 2 * Math.PI)).toFixed(1)} ${(y - radius * Math.cos(turn * 2 * Math.PI)).toFixed(1)}`;

const spokes = (x: number, y: number, inner: number, outer: number, count: number): string =>
  times(count, (spoke) => `M${polar(x, y, inner, spoke / count)}L${polar(x, y, outer, spoke / count)}`);

function cog(x: number, y: number, radius: number): string {
  const corners = 4 * Math.round(radius / 3.2);
  const rim = times(corners, (at) => `${at ? 'L' : 'M'}${polar(x, y, radius + (at % 4 < 2 ? 7 : 0), at / corners)}`);
  return `${rim}Z${circle(radius * 0.72, x, y)}${circle(radius * 0.18, x, y)}${spokes(x, y, radius * 0.18, radius * 0.72, 6)}`;
}

const niches = (x: number, y: number, columns: number, rows: number): string =>
  times(columns * rows, (at) => {
    const [left, floor] = [x + (at % columns) * 22, y + Math.floor(at / columns) * 28];
    return `M${left} ${floor}v-13a8 8 0 0 1 16 0v13z${at % 3 === 1 ? '' : circle(3.5, left + 8, floor - 5)}`;
  });

const coffin = (x: number, y: number): string => `M${x} ${y}l16 -7l48 5v14l-48 5l-16 -7zm10 5h26m-18 -6v12`;

const vine = (x: number, y: number, bends: number): string =>
  `M${x} ${y}q14 13 0 26${times(bends - 1, () => 't0 26')}${times(bends * 2, (leaf) => {
    const side = leaf % 2 ? -1 : 1;
    return `M${x} ${y + 13 * (leaf + 1)}q${side * 14} -14 ${side * 26} -2q${side * -12} 11 ${side * -26} 2`;
  })}`;

const waves = (x: number, y: number, crests: number, rows: number): string =>
  times(rows, (row) => `M${x + (row % 2) * 10} ${y + row * 12}${times(crests, () => 'q10 9 20 0')}`);

const pipe = (x: number, y: number, length: number): string =>
  `M${x} ${y}v${length}m12 0v${-length}${times(Math.ceil(length / 36), (joint) => `M${x - 4} ${y + 10 + joint * 36}h20v6h-20z`)}`;

const piers = ({ half, height }: Room): string =>
  onBothSides((side) => `M${side * (half - 15) - 6} 0v-5h3V${-height}h6V-5h3v5z`);

/** Midway between the rooms of the top gallery. */
const GAPS = [255, 497, 730];

export const MASONRY: Record<Chapter['theme'], Masonry> = {
  crypt: {
    vault: ({ half, height }) =>
      `M${-half} 0V${-height * 0.45}Q${-half} ${-height * 0.85} 0 ${-height}Q${half} ${-height * 0.85} ${half} ${-height * 0.45}V0Z`,
    furniture: piers,
    engraving: [
      ...GAPS.map((x) => niches(x - 30, 42, 3, 2)),
      niches(610, 236, 4, 2),
      niches(352, 244, 4, 2),
      niches(24, 196, 2, 2),
      niches(305, 444, 4, 2),
      niches(570, 450, 4, 2),
      niches(915, 432, 4, 5),
      coffin(950, 50),
      coffin(30, 560),
    ].join(''),
  },
  forge: {
    vault: ({ half, height }) =>
      `M${-half} 0V${-height * 0.62}L${-half * 0.55} ${-height * 0.9}H-13V${-height - 6}h26V${-height * 0.9}H${half * 0.55}L${half} ${-height * 0.62}V0Z`,
    furniture: (room) => `${piers(room)}M${-room.half} ${-room.height * 0.8}h${2 * room.half}v5h${-2 * room.half}z`,
    engraving: [
      ...GAPS.map((x, at) => cog(x, 50, 28 - at * 2)),
      cog(985, 30, 50),
      cog(642, 245, 34),
      cog(392, 250, 36),
      cog(40, 232, 48),
      cog(346, 452, 32),
      cog(608, 456, 30),
      cog(990, 500, 78),
      cog(922, 408, 26),
      cog(44, 566, 40),
    ].join(''),
  },
  ruin: {
    vault: ({ half, height }) =>
      `M${-half} 0C${-half * 1.3} ${-height * 0.7} ${-half * 0.55} ${-height} 0 ${-height}S${half * 1.3} ${-height * 0.7} ${half} 0Z`,
    furniture: ({ half, height }) =>
      onBothSides((side) =>
        times(4, (blade) => {
          const root = side * (half - 6 - blade * 6);
          const hanging = `M${root} ${-height}q${side * 6} 20 0 ${50 - blade * 8}q2 -20 -6 ${blade * 8 - 50}z`;
          return `M${root} 0q0 -18 ${side * (blade * -5 + 4)} ${blade * 5 - 34}q2 16 ${side * 6} ${34 - blade * 5}z${hanging}`;
        }),
      ),
    engraving: [
      ...GAPS.map((x) => vine(x, -4, 3)),
      vine(985, -4, 4),
      vine(645, 196, 3),
      vine(388, 204, 3),
      vine(34, 186, 5),
      vine(345, 404, 3),
      vine(605, 408, 3),
      vine(935, 370, 8),
      vine(1002, 330, 10),
    ].join(''),
  },
  cistern: {
    vault: ({ half, height }) =>
      `M${-half} 0V${-height * 0.5}A${half} ${height * 0.5} 0 0 1 ${half} ${-height * 0.5}V0Z`,
    furniture: (room) => `${piers(room)}M${-room.half} 0v-12${times(Math.ceil(room.half / 7), () => 'q7 7 14 0')}V0z`,
    engraving: [
      ...GAPS.map((x) => pipe(x - 6, 0, 92)),
      waves(930, 24, 5, 5),
      waves(600, 232, 4, 4),
      waves(345, 238, 4, 4),
      pipe(22, 190, 410),
      waves(295, 436, 5, 4),
      waves(562, 440, 4, 4),
      cog(978, 480, 76),
      spokes(978, 480, 60, 71, 12),
    ].join(''),
  },
};
