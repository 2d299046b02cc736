import { tileOf } from '../../../core/content/terrain';
import type { Catalogue, Ground } from '../../../core/editing/catalogue';
import { glyphAt, type Plan, startOf } from '../../../core/editing/plan';
import { middle } from '../../../core/editing/thing';
import { startFacing } from '../../../core/editing/viewpoint';
import { Grid } from '../../../core/sim/grid';
import { terrainId } from '../../../core/sim/tile';
import { groundPixel, paletteOf, patchOf } from '../../ui/map/full/ground';
import { DETAIL_ZOOM } from '../../ui/map/full/painter';
import { paintStonework } from '../../ui/map/full/stonework';
import { INK } from '../../ui/map/pen';
import type { Sheet } from './sheet';
import { groundSymbol, PRINT, startSymbol } from './symbols';
import { type Figures, figuresOf, paintDots, paintFigures } from './things';

const BEYOND = '#0b0908';

/** Paints a plan, faults and all. It keeps a pixel for each cell, and makes again only the rows that have changed. */
export class LevelPainter {
  private readonly bitmap = document.createElement('canvas');
  private last?: { plan: Plan; catalogue: Catalogue; figures: Figures };

  paint(sheet: Sheet, plan: Plan, catalogue: Catalogue): void {
    const { context, pen, window, zoom } = sheet;
    const figures = this.catchUp(plan, catalogue);
    const [width, height] = [plan.width, plan.rows.length];
    context.fillStyle = BEYOND;
    context.fillRect(window.left, window.top, window.width, window.height);
    context.imageSmoothingEnabled = context.canvas.width / window.width < 2;
    context.drawImage(this.bitmap, 0, 0);
    if (zoom >= DETAIL_ZOOM) {
      this.paintDetail(sheet, plan, catalogue);
      paintFigures(sheet, figures);
    } else paintDots(sheet, figures);
    context.strokeStyle = '#7d654099';
    context.lineWidth = 0.07 / zoom;
    context.strokeRect(0, 0, width, height);
    const start = startOf(plan);
    if (start)
      pen.at(middle(start).x, middle(start).y, () => startSymbol(pen), startFacing(plan) * 90, Math.max(1, 1 / zoom));
  }

  private paintDetail({ context, pen, window }: Sheet, plan: Plan, catalogue: Catalogue): void {
    const grid = new Grid(plan.width, plan.rows.length);
    const patch = patchOf(grid, window, 1);
    const [left, top] = [Math.max(0, patch.left), Math.max(0, patch.top)];
    const [right, bottom] = [
      Math.min(grid.width, patch.left + patch.across),
      Math.min(grid.height, patch.top + patch.down),
    ];
    // Cells can be counted in bedrock too.
    context.fillStyle = `${INK.joint}70`;
    for (let x = left; x < right; x++) context.fillRect(x - 0.015, top, 0.03, bottom - top);
    for (let y = top; y < bottom; y++) context.fillRect(left, y - 0.015, right - left, 0.03);
    const groundAt = (x: number, y: number): Ground => catalogue.groundOf(glyphAt(plan, [x, y]));
    const terrainAt = (x: number, y: number) => {
      const { name } = groundAt(x, y).like;
      return name === 'secret' ? 'floor' : name;
    };
    paintStonework(context, pen, grid, terrainAt, patch, (x, y) => groundAt(x, y).dye);
    for (let y = top; y < bottom; y++) {
      for (let x = left; x < right; x++) {
        const ground = groundAt(x, y);
        if (ground.like.name === 'secret') pen.at(x + 0.5, y + 0.5, () => groundSymbol(pen, ground));
        else if (ground.isUnknown)
          pen.at(x + 0.5, y + 0.54, () => pen.write(INK.bone, 0.6, [...ground.glyph][0], PRINT));
      }
    }
  }

  private catchUp(plan: Plan, catalogue: Catalogue): Figures {
    const { bitmap } = this;
    const { width, rows } = plan;
    const last = this.last?.catalogue === catalogue ? this.last : undefined;
    if (last?.plan === plan) return last.figures;
    const old = last?.plan.width === width && last.plan.rows.length === rows.length ? last.plan.rows : [];
    if (old.length === 0) Object.assign(bitmap, { width, height: rows.length });
    const isChanged = (row: readonly string[], y: number): boolean =>
      row !== old[y] && (row.length !== old[y]?.length || row.some((glyph, x) => glyph !== old[y][x]));
    const [first, final] = [rows.findIndex(isChanged), rows.findLastIndex(isChanged)];
    if (first >= 0) {
      const image = new ImageData(width, final - first + 1);
      const pixels = new Uint32Array(image.data.buffer);
      const known = new Map<string, [id: number, palette?: Uint32Array]>();
      const learn = (glyph: string): [number, Uint32Array?] => {
        const { like, dye } = catalogue.groundOf(glyph);
        const paint: [number, Uint32Array?] = [terrainId(dye?.tile ?? tileOf(like.name)) + 1, dye && paletteOf([dye])];
        known.set(glyph, paint);
        return paint;
      };
      for (let y = first, pixel = 0; y <= final; y++) {
        for (let x = 0; x < width; x++) {
          const glyph = rows[y][x] ?? ' ';
          const paint = known.get(glyph) ?? learn(glyph);
          pixels[pixel++] = groundPixel(paint[0], x, y, paint[1]);
        }
      }
      bitmap.getContext('2d', { willReadFrequently: true })?.putImageData(image, 0, first);
    }
    const figures = last?.plan.things === plan.things ? last.figures : figuresOf(plan, catalogue);
    this.last = { plan, catalogue, figures };
    return figures;
  }
}
