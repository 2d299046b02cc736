import { Game } from '../../../core/play/game';
import type { Direction } from '../../../core/sim/direction';
import type { Cue } from '../../../core/view/cue';
import type { Diagram } from './entries';

const TURN_MS = 750;
const STEP_MS = 300;
/** The end of each scene is held for so many turns. */
const REST_TURNS = 3;
const FLASH_MS = 420;

/** Plays a diagram's moves through the real game, over and over. */
export class Reel {
  game: Game;
  facing: Direction = 1;
  /** What has just happened, and how far each has faded, from 0 to 1. */
  flashes: { cue: Cue; start: number; faded: number }[] = [];
  private played = 0;
  private due?: number;

  constructor(private readonly diagram: Diagram) {
    this.game = this.rewind();
  }

  get caption(): string {
    const { scenes } = this.diagram;
    return (scenes.find(({ moves }) => moves.length >= this.played) ?? scenes[scenes.length - 1]).name;
  }

  advance(now: number): void {
    this.due ??= now + TURN_MS;
    if (now >= this.due) this.due = now + TURN_MS * this.playNext(now);
    const fresh = this.game.view.advance(now, this.facing).map((cue) => ({ cue, start: now }));
    this.flashes = [...this.flashes, ...fresh]
      .map(({ cue, start }) => ({ cue, start, faded: (now - start) / FLASH_MS }))
      .filter(({ faded }) => faded < 1);
  }

  /** Returns the turns to pause for. */
  private playNext(now: number): number {
    const { scenes } = this.diagram;
    const command = scenes[scenes.length - 1].moves[this.played];
    if (!command) {
      this.game = this.rewind();
      return 1;
    }
    if ('direction' in command) this.facing = command.direction;
    this.game.play(command, this.facing, now);
    this.played++;
    return scenes.some(({ moves }) => moves.length === this.played) ? REST_TURNS : 1;
  }

  private rewind(): Game {
    const game = new Game(this.diagram.level);
    game.view.stepMs = STEP_MS;
    this.played = 0;
    this.facing = 1;
    return game;
  }
}
