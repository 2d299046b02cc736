import type { Grid } from '../../../../core/sim/grid';
import type { Position } from '../../../../core/view/sight';
import type { MapWindow } from '../window';

/** Zooms are in rem to a cell, so a map shows the same at any size of window. */
const NEAREST = 6;
const USUAL = 1.9;
const LARGEST_BOARD = 3.6;
/** A level that fits at this zoom opens whole. */
const SMALLEST_BOARD = 1.1;
const EASE_MS = 70;
export const ZOOM_STEP = 1.4;
/** The shares of the picture within which the player and a cursor are kept. */
export const PLAYER_SHARE = 0.55;
export const CURSOR_SHARE = 0.85;

const ZOOM_PER_WHEEL_PIXEL = 0.002;
const PIXELS_A_LINE = 32;

/** What a turn of the wheel multiplies the zoom by. */
export const wheelZoom = ({ deltaY, deltaMode }: WheelEvent): number =>
  Math.exp(-deltaY * (deltaMode === 0 ? 1 : PIXELS_A_LINE) * ZOOM_PER_WHEEL_PIXEL);

const clamp = (value: number, least: number, most: number): number => Math.min(most, Math.max(least, value));

/** What part of a level a map looks at. The picture eases after it. */
export class Lens {
  /** The picture's size, in rem. */
  private width = 0;
  private height = 0;
  private aim = { x: 0, y: 0, zoom: USUAL };
  private shown = this.aim;

  constructor(public grid: Grid) {}

  get hasSize(): boolean {
    return this.width > 0;
  }

  get zoom(): number {
    return this.shown.zoom;
  }

  get window(): MapWindow {
    const { x, y, zoom } = this.shown;
    const [width, height] = [this.width / zoom, this.height / zoom];
    return { left: x - width / 2, top: y - height / 2, width, height };
  }

  /** The first size frames the level: whole if it is small and mapped, or else about a position. */
  resize(width: number, height: number, about: Position, isMapped: boolean): void {
    const isFirst = !this.hasSize;
    [this.width, this.height] = [width, height];
    if (!isFirst) return;
    if (isMapped && this.wholeZoom >= SMALLEST_BOARD) this.showWhole();
    else this.lookAt(about);
    this.shown = this.aim;
  }

  showWhole(): void {
    this.move({ x: this.grid.width / 2, y: this.grid.height / 2, zoom: Math.min(LARGEST_BOARD, this.wholeZoom) });
  }

  lookAt({ x, y }: Position): void {
    this.move({ x, y });
  }

  /** Pans no more than it must to have a position well within the picture. */
  keepInView({ x, y }: Position, share: number): void {
    const reach = (side: number, cells: number): number =>
      side / this.aim.zoom >= cells ? side / this.aim.zoom / 2 - 0.5 : ((side / this.aim.zoom) * share) / 2;
    const [across, down] = [reach(this.width, this.grid.width), reach(this.height, this.grid.height)];
    this.move({ x: clamp(this.aim.x, x - across, x + across), y: clamp(this.aim.y, y - down, y + down) });
  }

  /** By cells, at once: the map stays under the hand. */
  drag(dx: number, dy: number): void {
    this.move({ x: this.shown.x - dx, y: this.shown.y - dy });
    this.shown = { ...this.aim, zoom: this.shown.zoom };
  }

  /** The position stays where it is in the picture. */
  zoomBy(factor: number, about: Position = this.aim): void {
    const zoom = clamp(this.aim.zoom * factor, Math.min(this.wholeZoom, SMALLEST_BOARD / 2), NEAREST);
    const kept = this.aim.zoom / zoom;
    this.move({ x: about.x + (this.aim.x - about.x) * kept, y: about.y + (this.aim.y - about.y) * kept, zoom });
  }

  /** The picture's width eases evenly with its centre, which is what holds a zoom's fixed point still. */
  advance(elapsed: number): void {
    const { aim, shown } = this;
    const left = Math.exp(-elapsed / EASE_MS);
    const ease = (from: number, to: number): number => to + (from - to) * left;
    const gap = Math.hypot(aim.x - shown.x, aim.y - shown.y) * aim.zoom + Math.abs(aim.zoom / shown.zoom - 1) * 30;
    this.shown =
      gap < 0.02
        ? aim
        : { x: ease(shown.x, aim.x), y: ease(shown.y, aim.y), zoom: 1 / ease(1 / shown.zoom, 1 / aim.zoom) };
  }

  private get wholeZoom(): number {
    return Math.min(this.width / (this.grid.width + 2), this.height / (this.grid.height + 2));
  }

  private move(change: Partial<Lens['aim']>): void {
    const { x, y, zoom } = { ...this.aim, ...change };
    this.aim = { x: clamp(x, 0, this.grid.width), y: clamp(y, 0, this.grid.height), zoom };
  }
}
