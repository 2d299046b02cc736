import { computed, type ReadonlySignal, signal } from '@preact/signals';
import type { Plan } from '../../../core/editing/plan';
import { middle } from '../../../core/editing/thing';
import { Grid, type Point } from '../../../core/sim/grid';
import type { Position } from '../../../core/view/sight';
import { CURSOR_SHARE, Lens } from '../../ui/map/full/lens';
import type { MapWindow } from '../../ui/map/window';

export interface Framing {
  readonly window: MapWindow;
  /** In rem to a cell. */
  readonly zoom: number;
}

/** The part of the plan that is on show. It asks for frames only while it eases. */
export class Viewport {
  readonly framing = signal<Framing | undefined>(undefined);
  private readonly grid: ReadonlySignal<Grid>;
  private lens: Lens;
  private size?: [width: number, height: number];
  private about: Point = [0, 0];
  private isEasing = false;
  /** Until the author pans or zooms, the level is framed anew as the picture changes size. */
  private isAsOpened = true;
  private isWhole = false;

  constructor(plan: ReadonlySignal<Plan>) {
    this.grid = computed(() => new Grid(plan.value.width, plan.value.rows.length));
    this.lens = new Lens(this.grid.value);
  }

  /** Frames a level whole if it is small, or else about a cell. */
  open(about: Point): void {
    this.about = about;
    this.isAsOpened = true;
    this.isWhole = false;
    if (this.size) this.resize(...this.size);
  }

  /** In rem. */
  resize(width: number, height: number): void {
    this.size = [width, height];
    if (this.isAsOpened) this.lens = new Lens(this.grid.peek());
    this.lens.resize(width, height, middle(this.about), true);
    if (this.isWhole) this.showWhole();
    this.show();
  }

  /** By cells. */
  drag(dx: number, dy: number): void {
    this.steer((lens) => lens.drag(dx, dy));
    this.show();
  }

  zoomBy(factor: number, about?: Position): void {
    this.steer((lens) => lens.zoomBy(factor, about));
  }

  showWhole(): void {
    this.steer((lens) => lens.showWhole());
    this.isWhole = true;
  }

  keepInView(at: Point): void {
    const { isAsOpened, isWhole } = this;
    this.about = at;
    this.steer((lens) => lens.keepInView(middle(at), CURSOR_SHARE));
    Object.assign(this, { isAsOpened, isWhole });
  }

  private steer(move: (lens: Lens) => void): void {
    if (!this.size) return;
    this.isAsOpened = this.isWhole = false;
    this.lens.grid = this.grid.peek();
    move(this.lens);
    if (!this.isEasing) this.ease(performance.now());
  }

  private ease(since: number): void {
    this.isEasing = true;
    requestAnimationFrame((now) => {
      this.lens.advance(Math.max(1, now - since));
      this.isEasing = false;
      if (this.show()) this.ease(now);
    });
  }

  /** Says whether anything has moved. */
  private show(): boolean {
    const { window, zoom } = this.lens;
    const isNew = JSON.stringify({ window, zoom }) !== JSON.stringify(this.framing.peek());
    if (isNew) this.framing.value = { window, zoom };
    return isNew;
  }
}
