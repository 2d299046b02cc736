import { signal } from '@preact/signals';
import type { Controller } from '../../../../core/control/controller';
import type { Game } from '../../../../core/play/game';
import { Routes } from '../../../../core/play/routes';
import { type Halt, Travel } from '../../../../core/play/travel';
import type { Cell } from '../../../../core/sim/grid';
import { centreOf } from '../../../../core/view/places';
import type { Position } from '../../../../core/view/sight';
import { CURSOR_SHARE, Lens, PLAYER_SHARE } from './lens';
import type { Overlay } from './painter';

const HALTS = {
  arrived: '',
  interrupted: '',
  danger: 'You stop: the next step would cost a heart',
  blocked: 'You stop: the way is blocked',
};

const wordsFor = (halt: Halt): string =>
  'creature' in halt
    ? `You stop: ${halt.why === 'seen' ? 'you notice' : 'you have woken'} the ${halt.creature}`
    : HALTS[halt.why];

/** The full map of one game: where it looks, its cursor, and the travel that it has set going. */
export class Automap {
  readonly isOpen = signal(false);
  readonly hasLegend = signal(false);
  readonly cursor = signal<Cell | undefined>(undefined);
  /** Changes whenever what the map says in words may have. */
  readonly edition = signal('');
  readonly lens: Lens;
  private travel?: Travel;
  private routes?: Routes;
  private followed?: Cell;

  constructor(
    readonly game: Game,
    private readonly controller: Controller,
    private readonly say: (text: string) => void,
  ) {
    this.lens = new Lens(game.level.grid);
  }

  /** Where the cursor is, or would come out. */
  get spot(): Cell {
    return this.cursor.value ?? this.game.state.player;
  }

  /** The known way to the cursor. */
  get route(): Cell[] | undefined {
    const { view, state } = this.game;
    if (this.routes?.from !== state.player) this.routes = new Routes(view, state.player);
    return this.routes.to(this.spot);
  }

  get isTravelling(): boolean {
    return this.travel !== undefined;
  }

  get overlay(): Overlay {
    const { grid } = this.game.level;
    const cursor = this.cursor.value;
    const route = this.travel?.ahead ?? (cursor === undefined ? [] : this.route);
    return {
      yaw: Math.round(this.controller.gaze.yaw),
      cursor: cursor === undefined ? undefined : centreOf(grid, cursor),
      route: route?.map((cell) => centreOf(grid, cell)),
    };
  }

  toggle(): void {
    this.isOpen.value = !this.isOpen.value;
    this.controller.isNorthUp = this.isOpen.value;
    this.cursor.value = undefined;
    this.followed = undefined;
  }

  /** Call once a frame, after the view has advanced. */
  follow(): void {
    const { view, state, level } = this.game;
    const edition = `${view.knowledge.revision} ${view.knowledge.looks} ${this.isTravelling}`;
    if (edition !== this.edition.value) this.routes = undefined;
    this.edition.value = edition;
    if (!this.isOpen.value || !this.lens.hasSize || state.player === this.followed) return;
    if (this.followed !== undefined && !this.travel) this.cursor.value = undefined;
    this.followed = state.player;
    this.lens.keepInView(centreOf(level.grid, state.player), PLAYER_SHARE);
  }

  pointAt({ x, y }: Position): void {
    const { grid } = this.game.level;
    this.cursor.value = grid.contains(Math.floor(x), Math.floor(y))
      ? grid.cell(Math.floor(x), Math.floor(y))
      : undefined;
  }

  moveCursor(dx: number, dy: number): void {
    const { grid } = this.game.level;
    const within = (at: number, cells: number): number => Math.min(cells - 1, Math.max(0, at));
    this.goTo(grid.cell(within(grid.x(this.spot) + dx, grid.width), within(grid.y(this.spot) + dy, grid.height)));
  }

  goTo(cell: Cell): void {
    this.cursor.value = cell;
    this.lens.keepInView(centreOf(this.game.level.grid, cell), CURSOR_SHARE);
  }

  zoomBy(factor: number): void {
    this.lens.zoomBy(factor, centreOf(this.game.level.grid, this.spot));
  }

  findPlayer(): void {
    this.cursor.value = undefined;
    this.lens.lookAt(this.game.view.eye);
  }

  toggleLegend(): void {
    this.hasLegend.value = !this.hasLegend.value;
  }

  /** Sets out for the cursor, or stops if already on the way. */
  setOut(): void {
    if (this.travel) {
      this.controller.halt();
      return;
    }
    const { route } = this;
    if (!route) this.say('You know no way there');
    if (!route?.length) return;
    this.travel = new Travel(this.game, route, (halt) => {
      this.travel = undefined;
      this.followed = this.game.state.player;
      if (halt.why === 'arrived') this.cursor.value = undefined;
      if (wordsFor(halt)) this.say(wordsFor(halt));
    });
    this.controller.follow(this.travel);
  }
}
