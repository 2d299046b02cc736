import type { Figure } from '../../../core/view/figures';
import type { Position } from '../../../core/view/sight';
import type { View } from '../../../core/view/view';
import type { Body } from './creature-symbols';
import { type MapWindow, overlaps } from './window';

export interface BodyOnMap extends Body, Position {
  /** The offset to the part that it hangs on. */
  readonly link?: Position;
  /** The centres of those cells of a large body that lie where the player has not seen. */
  readonly unseen: readonly Position[];
}

const cellsUnder = ({ x, y, size }: Figure): Position[] =>
  Array.from({ length: size * size }, (_, cell) => ({
    x: x + (cell % size) - (size - 1) / 2,
    y: y + Math.floor(cell / size) - (size - 1) / 2,
  }));

/** The living creatures and parts in a window: all that are awake, and a sleeper once any cell of it has been seen. */
export function bodiesOn({ figures, cells, level }: View, window: MapWindow): BodyOnMap[] {
  const isSeen = ({ x, y }: Position): boolean => cells.isSeen(cells.grid.cell(Math.floor(x), Math.floor(y)));
  const living = new Map(figures.filter(({ isDead }) => !isDead).map((figure) => [figure.creature, figure]));
  const near = [...living.values()].filter((figure) => overlaps(window, figure, figure.size + 2));
  const found = new Set(
    near.filter((figure) => !figure.isAsleep || cellsUnder(figure).some(isSeen)).map(({ whole }) => whole),
  );
  return near
    .filter(({ whole }) => found.has(whole))
    .map((figure) => {
      const { creature, whole, x, y, yaw, size, isAsleep } = figure;
      const { kind, mover, parts } = level.creatures[creature];
      // A part that moves by itself hangs on its whole; the rest form a chain.
      const holder = kind.part && living.get(mover ? whole : creature - 1);
      const isLarge = kind.part !== 'ghost' && (size > 1 || parts > 0 || kind.part !== undefined);
      return {
        ...{ name: kind.name, x, y, yaw: Math.round(yaw), size, isAsleep },
        link: holder && { x: holder.x - x, y: holder.y - y },
        unseen: isLarge ? cellsUnder(figure).filter((cell) => !isSeen(cell)) : [],
      };
    });
}
