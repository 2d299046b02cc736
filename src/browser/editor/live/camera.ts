import { type ReadonlySignal, signal } from '@preact/signals';
import { isOn, startOf } from '../../../core/editing/plan';
import { isAt } from '../../../core/editing/thing';
import { isClear, startFacing, type Viewpoint, viewOf } from '../../../core/editing/viewpoint';
import { type Direction, rotate } from '../../../core/sim/direction';
import type { Point } from '../../../core/sim/grid';
import type { LevelDocument } from '../document';

/** Where the live view looks from, and where "play from here" begins. */
export class Camera {
  readonly viewpoint = signal<Viewpoint>({ at: [0, 0], facing: 0 });
  /** Otherwise it stays where it was put. */
  readonly isFollowing = signal(true);
  /** The way that it looks when it is free to choose. */
  private usual: Direction = 0;

  constructor(
    private readonly document: LevelDocument,
    focus: ReadonlySignal<Point>,
  ) {
    document.plan.subscribe((plan) => {
      this.follow(focus.value);
      const { at } = this.viewpoint.value;
      if (isOn(plan, at) && isClear(plan, document.catalogue.value, at)) return;
      if (!this.lookAt(at)) this.lookAt(startOf(plan) ?? at);
    });
  }

  reset(): void {
    const plan = this.document.plan.value;
    this.isFollowing.value = true;
    this.stand({ at: startOf(plan) ?? [0, 0], facing: startFacing(plan) });
  }

  stand(viewpoint: Viewpoint): void {
    this.usual = viewpoint.facing;
    this.viewpoint.value = viewpoint;
  }

  follow(at: Point): void {
    if (this.isFollowing.value) this.lookAt(at);
  }

  turn(quarters: number): void {
    const { at, facing } = this.viewpoint.value;
    this.stand({ at, facing: rotate(facing, quarters) });
  }

  private lookAt(at: Point): boolean {
    const { plan, catalogue } = this.document;
    const isStart = isAt(at, startOf(plan.value) ?? [-1, -1]);
    const viewpoint = isStart
      ? { at, facing: startFacing(plan.value) }
      : viewOf(plan.value, catalogue.value, at, this.usual);
    if (viewpoint) this.viewpoint.value = viewpoint;
    return viewpoint !== undefined;
  }
}
