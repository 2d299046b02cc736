import { DIRECTIONS, DX, DY } from '../../../core/sim/direction';
import { addedSymbol, cssOf } from './added-terrain';
import type { Chart, Contents } from './chart';
import { creatureSymbol, linkSymbol } from './creature-symbols';
import { isGroundMark, markSymbol } from './mark-symbols';
import { INK, type Pen } from './pen';
import { countdownSymbol, EDGE_SYMBOLS, FLOOR_SYMBOLS } from './prop-symbols';
import { TERRAIN_SYMBOLS } from './symbols';

const FOG = '#0b090890';
const REMEMBERED = 0.35;

export function paintChart(pen: Pen, chart: Chart): void {
  paintTerrain(pen, chart);
  paintContents(pen, chart);
}

export function paintContents(pen: Pen, contents: Contents): void {
  const { props, marks } = contents;
  const paintMarks = (areBlows: boolean): void => {
    for (const mark of marks) if (isGroundMark(mark) === areBlows) pen.at(mark.x, mark.y, () => markSymbol(pen, mark));
  };
  const paintProps = (symbols: typeof FLOOR_SYMBOLS): void => {
    for (const [model, symbol] of Object.entries(symbols)) {
      for (const { x, y, yaw, phase } of props.filter((prop) => prop.model === model))
        pen.at(x, y, () => symbol(pen, phase), yaw);
    }
  };
  paintMarks(true);
  paintProps(FLOOR_SYMBOLS);
  paintMarks(false);
  paintCreatures(pen, contents);
  paintProps(EDGE_SYMBOLS);
  for (const { x, y, countdown } of props) if (countdown) pen.at(x, y, () => countdownSymbol(pen, countdown));
}

function paintCreatures(pen: Pen, { creatures }: Contents): void {
  for (const body of creatures) {
    const { x, y, link } = body;
    if (link) pen.at(x, y, () => linkSymbol(pen, body, link));
  }
  // A head lies over its parts, which follow it in the level.
  for (const body of creatures.toReversed())
    pen.faded(body.isRemembered ? REMEMBERED : 0, () => pen.at(body.x, body.y, () => creatureSymbol(pen, body)));
  for (const { x, y } of creatures.flatMap(({ unseen }) => unseen)) pen.at(x, y, () => pen.box(FOG, 1));
}

function paintTerrain(pen: Pen, { terrain, dyes, origin }: Chart): void {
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
      const dye = dyes?.[row + DY[side]][column + DX[side]];
      pen.at(DX[side] * 0.54, DY[side] * 0.54, () => pen.box(INK.rim, 1.16, 0.08), side * 90);
      if (dye) pen.at(DX[side] * 0.66, DY[side] * 0.66, () => pen.box(cssOf(dye.colour), 1, 0.16), side * 90);
    }
  });
  eachOpenCell((row, column) => {
    // A chequered floor shows the parity of a chase.
    const isOdd = (origin.x + column + origin.y + row) & 1;
    const dye = dyes?.[row][column];
    if (dye) addedSymbol(pen, dye, !isOdd);
    else TERRAIN_SYMBOLS[terrain[row][column] ?? 'bedrock'](pen, isOdd ? INK.otherFloor : INK.floor);
  });
}
