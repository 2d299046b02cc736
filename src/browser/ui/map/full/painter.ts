import { centreOf } from '../../../../core/view/places';
import type { Position } from '../../../../core/view/sight';
import type { View } from '../../../../core/view/view';
import { knownWires, type Wire } from '../../../../core/view/wires';
import { knownAddition } from '../added-terrain';
import { cursorSymbol, noteSymbol, routeSymbol, wireSymbol } from '../annotations';
import { contentsOf, knownTerrain } from '../chart';
import { colourOf, markingOf } from '../creature-symbols';
import { paintContents } from '../paint';
import { HANDWRITING, INK, Pen } from '../pen';
import { PLAYER_OUTLINE } from '../symbols';
import { type MapWindow, overlaps } from '../window';
import { dotsOn } from './dots';
import { Ground, type Patch, patchOf, Shade } from './ground';
import { paintStonework } from './stonework';

/** What a map shows beside the level. */
export interface Overlay {
  /** Degrees: where the player looks. */
  readonly yaw: number;
  readonly cursor?: Position;
  readonly route?: readonly Position[];
}

/** With fewer rem to a cell, cells are plain colour and things are dots. That bounds the work of a picture. */
export const DETAIL_ZOOM = 0.85;
const LABEL_ZOOM = 1.4;
const LABEL_LETTERS = 24;
const TORCH_CELLS = 7;
/** Far out, a patch is a whole number of these across, so that a pan seldom needs a new bitmap. */
const BLOCK = 32;

/** Paints any window of a view's level, at any zoom. */
export class Painter {
  private readonly ground: Ground;
  private readonly shade: Shade;
  private readonly pen: Pen;

  constructor(
    private readonly context: CanvasRenderingContext2D,
    private readonly view: View,
  ) {
    this.ground = new Ground(view);
    this.shade = new Shade(view);
    this.pen = new Pen(context);
  }

  /** `zoom` is in rem to a cell. */
  paint(window: MapWindow, zoom: number, overlay: Overlay): void {
    const { context, view, pen } = this;
    const { width, height } = context.canvas;
    const isNear = zoom >= DETAIL_ZOOM;
    const { grid } = view.level;
    const patch = patchOf(grid, window, isNear ? 1 : BLOCK);
    const lay = (bitmap: HTMLCanvasElement, { left, top, across, down }: Patch, isSmooth: boolean): void => {
      context.imageSmoothingEnabled = isSmooth;
      context.drawImage(bitmap, left, top, across, down);
    };
    context.resetTransform();
    context.fillStyle = view.level.setting.mapped ? '#17120f' : '#0f1218';
    context.fillRect(0, 0, width, height);
    context.scale(width / window.width, height / window.height);
    context.translate(-window.left, -window.top);
    lay(this.ground.of(patch), patch, width / window.width < 3);
    if (isNear)
      paintStonework(
        context,
        pen,
        grid,
        (x, y) => knownTerrain(view.cells, grid.cell(x, y)),
        patch,
        (x, y) => knownAddition(view, grid.cell(x, y)),
      );
    if (view.level.setting.mapped) this.paintTorchlight(window);
    else {
      // The light keeps to where the mist will lie over it, and that reaches beyond the level so that its edge is soft.
      const misted = { left: patch.left - 2, top: patch.top - 2, across: patch.across + 4, down: patch.down + 4 };
      this.paintTorchlight({
        left: patch.left - 1,
        top: patch.top - 1,
        width: patch.across + 2,
        height: patch.down + 2,
      });
      lay(this.shade.of(misted), misted, true);
    }
    if (isNear) {
      for (const wire of knownWires(view)) if (overlaps(window, wire.from, 2 * spanOf(wire))) wireSymbol(pen, wire);
      paintContents(pen, contentsOf(view, window));
    } else this.paintDots(window, zoom, overlay.route);
    if (isNear) routeSymbol(pen, overlay.route?.filter((cell) => overlaps(window, cell)) ?? []);
    this.paintSigns(window, zoom, overlay);
  }

  private paintTorchlight({ left, top, width, height }: MapWindow): void {
    const { context } = this;
    const { x, y } = this.view.eye;
    const glow = context.createRadialGradient(x, y, 0, x, y, TORCH_CELLS);
    glow.addColorStop(0, '#ff9c3c38');
    glow.addColorStop(0.45, '#ff8a2a12');
    glow.addColorStop(1, '#ff8a2a00');
    context.fillStyle = glow;
    const [west, north] = [Math.max(left, x - TORCH_CELLS), Math.max(top, y - TORCH_CELLS)];
    const [east, south] = [Math.min(left + width, x + TORCH_CELLS), Math.min(top + height, y + TORCH_CELLS)];
    if (east > west && south > north) context.fillRect(west, north, east - west, south - north);
  }

  private paintDots(window: MapWindow, zoom: number, route: readonly Position[] = []): void {
    const { context, view } = this;
    const dot = dotsOn(context, window, zoom);
    for (const cell of route) dot(INK.bone, cell, 0.4);
    for (const thing of view.knowledge.things) dot(INK.brass, thing, 0.55);
    for (const [creature, stance] of view.knowledge.creatures) {
      const { kind, size } = view.level.creatures[creature];
      dot(colourOf({ ...markingOf(kind), isAsleep: stance.isAsleep }), stance, size - 0.1);
    }
  }

  /** The notes, the player and the cursor never shrink out of sight. */
  private paintSigns(window: MapWindow, zoom: number, { yaw, cursor }: Overlay): void {
    const { pen, view } = this;
    const scale = Math.max(1, 1.2 / zoom);
    for (const [cell, text] of view.knowledge.notes) {
      const at = centreOf(view.level.grid, cell);
      if (!overlaps(window, at, LABEL_LETTERS)) continue;
      pen.at(at.x, at.y, () => noteSymbol(pen), 0, scale * 1.1);
      const letters = [...text];
      const label = letters.length > LABEL_LETTERS ? `${letters.slice(0, LABEL_LETTERS).join('')}…` : text;
      const write = (): void => pen.write(INK.paper, 1.05 / zoom, label, HANDWRITING);
      if (zoom >= LABEL_ZOOM) pen.at(at.x, at.y - 0.52 - 0.6 / zoom, write);
    }
    const paintPlayer = (): void => {
      pen.fill('#ffe9b81c', 'M0 0L-1.3-1.3A1.84 1.84 0 0 1 1.3-1.3z');
      pen.token('#fffaf0', PLAYER_OUTLINE);
    };
    pen.at(view.eye.x, view.eye.y, paintPlayer, yaw, scale);
    if (cursor) pen.at(cursor.x, cursor.y, () => cursorSymbol(pen), 0, scale);
  }
}

const spanOf = ({ from, to }: Wire): number => Math.max(Math.abs(to.x - from.x), Math.abs(to.y - from.y)) + 1;
