import type { Controller } from '../../core/control/controller';
import { fatalBlow } from '../../core/play/fatal-blow';
import type { Game } from '../../core/play/game';
import { DIRECTIONS, isWithinView } from '../../core/sim/direction';
import { markAt } from '../../core/view/marks';

/** Once for each loss, marks where the last blow came from and turns the player toward it. */
export class Inquest {
  private heldAt?: number;

  constructor(
    private readonly game: Game,
    private readonly controller: Controller,
  ) {}

  follow(now: number): void {
    const { state, history, view } = this.game;
    if (state.status !== 'lost' || this.heldAt === view.foresight.position) return;
    this.heldAt = view.foresight.position;
    const blow = fatalBlow(history);
    if (!blow) return;
    view.foresight.pin([markAt(state, 'culprit', blow.from)]);
    if (blow.from === state.player) return;
    const heading = state.grid.toward(state.player, blow.from);
    const way = [this.controller.facing, ...DIRECTIONS].find((facing) => isWithinView(facing, heading));
    if (way !== undefined) this.controller.face(way, now);
  }
}
