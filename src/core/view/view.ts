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
import { centreOf, distance, glide } from './places';
import { Playhead } from './playhead';
import { Props } from './props';
import type { Position } from './sight';
import { type Snapshot, takeSnapshot } from './snapshot';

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

  private readonly playhead = new Playhead();
  private readonly figureStage: Figures;
  private readonly propStage: Props;
  private readonly flights: Flights;
  private readonly hand = new Hand();
  /** The teleporter that the player is stepping onto. */
  private portal?: Position;
  private readonly waiting: Beat[] = [];
  private begun = 0;
  private from: Snapshot;
  private to: Snapshot;
  private dueCues: { cue: Cue; time: number }[] = [];
  private dueCells: { cell: Cell; time: number }[] = [];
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
    this.from = this.to = takeSnapshot(state);
    this.eye = this.to.eye;
    this.foresight = new Foresight(state, this.cells, this.knowledge);
    this.knowledge.look(this.to);
  }

  get marks(): readonly Mark[] {
    return this.foresight.marks;
  }

  /** No step is being shown or waiting to be. */
  get isIdle(): boolean {
    return this.playhead.isIdle && this.bump.isIdle;
  }

  /** Every turn played has begun to be shown. */
  get isAbreast(): boolean {
    return this.waiting.length === 0;
  }

  /** Queues the turn that has just been played. */
  show(turn: Turn, now: number): void {
    if (!wasRefused(turn)) {
      this.queue(beatOf(this.state, turn, this.waiting.at(-1)?.snapshot ?? this.to), turn.delta, now);
      return;
    }
    for (const cue of cuesOf(this.state, turn.events[0])) {
      this.dueCues.push({ cue, time: now });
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
    const isFar = distance(snapshot.eye, (this.waiting.at(-1)?.snapshot ?? this.to).eye) > 1;
    this.queue({ snapshot, events: [], cues: [cueAt(kind, snapshot.eye)], changed, isCut: isCut || isFar }, delta, now);
  }

  /** Poses everything for a moment, and returns the cues that have fallen due. Foresight works while it `hasTime`. */
  advance(now: number, facing: Direction, hasTime = () => true): Cue[] {
    const elapsed = Math.max(0, now - this.lastTime) || 0;
    this.lastTime = now;
    const position = this.playhead.at(now);
    while (this.begun < position) {
      const beat = this.waiting.shift();
      if (!beat) break;
      this.begin(beat, now);
    }
    if (now >= this.changedAt + PATIENCE_MS) this.foresight.losePatience();
    const cues = [...this.takeDue(now), ...this.foresight.think(facing, hasTime)];

    const fraction = Math.min(1, position - this.begun + 1);
    const faced = edgeKey(this.state.player, facing);
    this.eye = this.bump.pose(glide(this.from.eye, this.to.eye, fraction, this.portal), now);
    this.stride = distance(this.from.eye, this.to.eye) > 0 ? fraction % 1 : 0;
    this.figures = this.figureStage.pose(this.from, this.to, fraction, now, elapsed, this.foresight.charged);
    this.ghosts = this.figureStage.ghosts(this.foresight.preview?.ghosts ?? new Map());
    this.props = [...this.propStage.pose(this.to, fraction, now, elapsed, faced), ...this.flights.pose(now)];
    this.held = this.hand.pose(this.to, now, elapsed);
    return cues;
  }

  private queue(beat: Beat, delta: Delta, now: number): void {
    this.waiting.push(beat);
    this.playhead.add(now, this.stepMs);
    this.changedAt = now;
    this.foresight.forget(delta);
  }

  private begin({ snapshot, events, cues, changed, isCut }: Beat, now: number): void {
    this.begun++;
    this.from = isCut ? snapshot : this.to;
    this.to = snapshot;
    const jump = events.find((event) => event.kind === 'teleport' && event.creature === undefined);
    this.portal = jump?.kind === 'teleport' ? centreOf(this.level.grid, jump.from) : undefined;
    this.figureStage.begin(events, this.from, snapshot, now);
    for (const stage of [this.propStage, this.flights, this.hand]) stage.begin(events, now, this.from);
    // What was undone must not still sound, or end the game.
    if (events.length === 0) this.dueCues = [];
    for (const cue of cues) this.dueCues.push({ cue, time: now + cue.delay });
    for (const { cell, delay } of changed) this.dueCells.push({ cell, time: now + delay });
    this.lookAround();
  }

  private takeDue(now: number): Cue[] {
    const cues = this.dueCues.filter(({ time }) => time <= now).map(({ cue }) => cue);
    const cells = this.dueCells.filter(({ time }) => time <= now).map(({ cell }) => cell);
    this.dueCues = this.dueCues.filter(({ time }) => time > now);
    this.dueCells = this.dueCells.filter(({ time }) => time > now);
    for (const cue of cues) if (cue.kind === 'smash') this.propStage.scatterDebris(cue, now);
    for (const cell of cells) {
      this.cells.refresh(cell);
      if (obstacleStrength(this.state.tiles[cell]) > 0) this.propStage.sweepDebris(cell);
    }
    if (cells.length > 0) this.lookAround();
    return cues;
  }

  private lookAround(): void {
    this.knowledge.look(this.to);
    this.foresight.redraw();
  }
}
