import type { Direction } from '../sim/direction';
import type { Cell } from '../sim/grid';
import { edgeKey, type Level } from '../sim/level';
import type { Delta } from '../sim/memory';
import type { State } from '../sim/state';
import { type Turn, wasRefused } from '../sim/step';
import { obstacleStrength } from '../sim/tile';
import { type Beat, beatOf } from './beat';
import { Bump } from './bump';
import { CellMap } from './cell-map';
import { type Cue, cueAt } from './cue';
import { cuesOf } from './cues';
import type { Figure } from './figure';
import { Figures } from './figures';
import { Flights } from './flights';
import { Foresight } from './foresight/foresight';
import { Hand, type Held } from './hand';
import { Knowledge } from './knowledge';
import type { KnowledgeData } from './knowledge-data';
import type { Mark } from './marks';
import type { Piece } from './piece';
import { distance } from './places';
import { Props } from './props';
import { Reel } from './reel';
import type { Position } from './sight';
import { takeSnapshot } from './snapshot';
import { Timetable } from './timetable';

export const DEFAULT_STEP_MS = 180;
/** Less than anyone takes to react to a mark, or to the lack of one. */
const PATIENCE_MS = 150;

/** What the player is shown, as plain data. The simulation settles at the key press, and this follows it. */
export class View {
  readonly level: Level;
  readonly cells: CellMap;
  readonly knowledge: Knowledge;
  readonly foresight: Foresight;
  stepMs = DEFAULT_STEP_MS;

  /** These are brought up to date by `advance`, and cover only the player's surroundings. */
  eye: Position;
  /** How far through a step the player is, from 0 to 1; 0 when standing. */
  stride = 0;
  figures: Figure[] = [];
  /** Where a previewed command would leave the creatures. */
  ghosts: Figure[] = [];
  props: Piece[] = [];
  held?: Held;

  private readonly reel: Reel;
  private readonly figureStage: Figures;
  private readonly propStage: Props;
  private readonly flights: Flights;
  private readonly hand = new Hand();
  private readonly dueCues = new Timetable<Cue>();
  private readonly dueCells = new Timetable<Cell>();
  private readonly bump = new Bump();
  private changedAt = 0;
  private lastTime = Number.NaN;

  constructor(
    private readonly state: State,
    known?: KnowledgeData,
  ) {
    this.level = state.level;
    this.cells = new CellMap(state);
    this.knowledge = new Knowledge(state.level, this.cells);
    if (known) this.knowledge.restore(known);
    else if (state.level.setting.mapped) this.knowledge.survey(takeSnapshot(state, Infinity));
    this.figureStage = new Figures(state.level);
    this.propStage = new Props(state.level);
    this.flights = new Flights(state.level);
    this.reel = new Reel(state.grid, takeSnapshot(state));
    this.eye = this.reel.eye;
    this.foresight = new Foresight(state, this.cells, this.knowledge);
    this.knowledge.look(this.reel.to);
  }

  get marks(): readonly Mark[] {
    return this.foresight.marks;
  }

  /** No step is being shown or waiting to be. */
  get isIdle(): boolean {
    return this.reel.isIdle && this.bump.isIdle;
  }

  /** Every turn played has begun to be shown. */
  get isAbreast(): boolean {
    return !this.reel.hasWaiting;
  }

  /** Queues the turn that has just been played. */
  show(turn: Turn, now: number): void {
    if (!wasRefused(turn)) {
      this.queue(beatOf(this.state, turn, this.reel.latest), turn.delta, now);
      return;
    }
    for (const cue of cuesOf(this.state, turn.events[0])) {
      this.dueCues.add(cue, now);
      if (cue.direction !== undefined) this.bump.begin(cue.direction, now);
    }
  }

  /** Queues a jump in time that has just been made. */
  showJump(kind: 'undo' | 'restart', delta: Delta, isCut: boolean, now: number): void {
    const snapshot = takeSnapshot(this.state);
    if (isCut) {
      this.knowledge.survey(takeSnapshot(this.state, Infinity));
      this.propStage.sweepAllDebris();
    }
    const changed = this.state.cellsIn(delta).map((cell) => ({ cell, delay: 0 }));
    const isFar = distance(snapshot.eye, this.reel.latest.eye) > 1;
    this.queue({ snapshot, events: [], cues: [cueAt(kind, snapshot.eye)], changed, isCut: isCut || isFar }, delta, now);
  }

  /** Poses everything for a moment, and returns the cues that have fallen due. Foresight works while it `hasTime`. */
  advance(now: number, facing: Direction, hasTime = () => true): Cue[] {
    const elapsed = Math.max(0, now - this.lastTime) || 0;
    this.lastTime = now;
    this.reel.advance(now, (beat) => this.begin(beat, now));
    if (now >= this.changedAt + PATIENCE_MS) this.foresight.losePatience();
    const cues = [...this.takeDue(now), ...this.foresight.think(facing, hasTime)];

    const { from, to, fraction, eye, stride } = this.reel;
    const faced = edgeKey(this.state.player, facing);
    this.eye = this.bump.pose(eye, now);
    this.stride = stride;
    this.figures = this.figureStage.pose(from, to, fraction, now, elapsed, this.foresight.charged);
    this.ghosts = this.figureStage.ghosts(this.foresight.preview?.ghosts ?? new Map());
    this.props = [...this.propStage.pose(to, fraction, now, elapsed, faced), ...this.flights.pose(now)];
    this.held = this.hand.pose(to, now, elapsed);
    return cues;
  }

  private queue(beat: Beat, delta: Delta, now: number): void {
    this.reel.add(beat, now, this.stepMs);
    this.changedAt = now;
    this.foresight.forget(delta);
  }

  private begin({ events, cues, changed }: Beat, now: number): void {
    const { from, to } = this.reel;
    this.figureStage.begin(events, from, to, now);
    for (const stage of [this.propStage, this.flights, this.hand]) stage.begin(events, now, from);
    // What was undone must not still sound, or end the game.
    if (events.length === 0) this.dueCues.clear();
    for (const cue of cues) this.dueCues.add(cue, now + cue.delay);
    for (const { cell, delay } of changed) this.dueCells.add(cell, now + delay);
    this.lookAround();
  }

  private takeDue(now: number): Cue[] {
    const [cues, cells] = [this.dueCues.take(now), this.dueCells.take(now)];
    for (const cue of cues) if (cue.kind === 'smash') this.propStage.scatterDebris(cue, now);
    for (const cell of cells) {
      this.cells.refresh(cell);
      if (obstacleStrength(this.state.tiles[cell]) > 0) this.propStage.sweepDebris(cell);
    }
    if (cells.length > 0) this.lookAround();
    return cues;
  }

  private lookAround(): void {
    this.knowledge.look(this.reel.to);
    this.foresight.redraw();
  }
}
