import { DIRECTIONS, DX, DY } from '../../../core/sim/direction';
import type { Chart } from './chart';
import { INK, type Pen } from './pen';
import { creatureSymbol, markSymbol, PROP_SYMBOLS, TERRAIN_SYMBOLS } from './symbols';

/** Drawn last, as a creature's point reaches over the edge that it faces. */
const ON_EDGES = ['gate', 'portcullis', 'lever'];

export function paintChart(pen: Pen, chart: Chart): void {
  const { props, creatures, marks } = chart;
  const paintMarks = (areStrikes: boolean): void => {
    for (const mark of marks)
      if ((mark.kind === 'strike') === areStrikes)
        pen.at(mark.x, mark.y, () => markSymbol(pen, mark), mark.direction * 90);
  };
  const paintProps = (areOnEdges: boolean): void => {
    for (const [model, symbol] of Object.entries(PROP_SYMBOLS)) {
      if (ON_EDGES.includes(model) !== areOnEdges) continue;
      for (const { x, y, yaw, phase } of props.filter((prop) => prop.model === model))
        pen.at(x, y, () => symbol(pen, phase), yaw);
    }
  };
  paintTerrain(pen, chart);
  paintMarks(true);
  paintProps(false);
  paintMarks(false);
  for (const { x, y, model, size, yaw } of creatures) pen.at(x, y, () => creatureSymbol(pen, model, size, yaw));
  paintProps(true);
}

function paintTerrain(pen: Pen, { terrain, origin }: Chart): void {
  const eachOpenCell = (paint: (row: number, column: number) => void): void => {
    terrain.forEach((cells, row) => {
      cells.forEach((name, column) => {
        if (name !== null && name !== 'bedrock')
          pen.at(origin.x + column + 0.5, origin.y + row + 0.5, () => paint(row, column));
      });
    });
  };
  eachOpenCell((row, column) => {
    pen.box(INK.joint, 1.02);
    for (const side of DIRECTIONS) {
      if (terrain[row + DY[side]]?.[column + DX[side]] !== 'bedrock') continue;
      pen.at(DX[side] * 0.54, DY[side] * 0.54, () => pen.box(INK.rim, 1.16, 0.08), side * 90);
    }
  });
  eachOpenCell((row, column) => {
    // A chequered floor shows the parity of a chase.
    const isOdd = (origin.x + column + origin.y + row) & 1;
    TERRAIN_SYMBOLS[terrain[row][column] ?? 'bedrock'](pen, isOdd ? INK.otherFloor : INK.floor);
  });
}
