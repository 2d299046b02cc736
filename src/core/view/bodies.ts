import { DIRECTIONS, DX, DY } from '../sim/direction';
import type { Figure } from './figure';
import { RING, ringsOf } from './serpent';

export const WALL_DWELLER = 'seep';

type IsWall = (x: number, y: number) => boolean;

/** The models that show some figures. Most have one, but a serpent has a string of them and a seep one for each face. */
export function shapeBodies(figures: readonly Figure[], isWall: IsWall): Figure[] {
  const plain = figures.flatMap((figure) => {
    if (figure.model === WALL_DWELLER) return facesOf(figure, isWall);
    return figure.model === RING ? [] : figure;
  });
  return [...plain, ...runsOf(figures).flatMap(ringsOf)];
}

/** It slides along a face as it moves, and never leaves the face's plane. */
function facesOf(figure: Figure, isWall: IsWall): Figure[] {
  const [x, y] = [Math.floor(figure.x), Math.floor(figure.y)];
  if (!isWall(x, y)) return figure.isDead ? [figure] : [];
  return DIRECTIONS.filter((side) => !isWall(x + DX[side], y + DY[side])).map((side) => ({
    ...figure,
    x: DX[side] ? x + 0.5 + DX[side] / 2 : figure.x,
    y: DY[side] ? y + 0.5 + DY[side] / 2 : figure.y,
    yaw: side * 90,
  }));
}

/** The unbroken lengths of each serpent. One breaks where it passes out of reach, and where it has been cut. */
function runsOf(figures: readonly Figure[]): Figure[][] {
  const serpents = new Set(figures.filter(({ model }) => model === RING).map(({ whole }) => whole));
  const runs: Figure[][] = [];
  let last: Figure | undefined;
  for (const figure of figures.filter(({ whole }) => serpents.has(whole)).sort((a, b) => a.creature - b.creature)) {
    const follows = last?.whole === figure.whole && last.creature === figure.creature - 1;
    if (follows && last?.isDead === figure.isDead) runs[runs.length - 1].push(figure);
    else runs.push([figure]);
    last = figure;
  }
  return runs;
}
