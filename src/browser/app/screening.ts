import { signal } from '@preact/signals';
import { Head } from '../../core/control/head';
import type { Game } from '../../core/play/game';
import { Replay } from '../../core/play/replay';
import type { Cell } from '../../core/sim/grid';
import { centreOf } from '../../core/view/places';
import type { View } from '../../core/view/view';
import { Readings } from '../ui/hud/readings';
import { Lens, PLAYER_SHARE } from '../ui/map/full/lens';
import type { ReplayOnShow } from '../ui/shell';
import type { LoadedLevel } from './loaded-level';
import type { Act } from './projector';
import { scoutFor } from './scouting/scout';

const TURN_MS = 360;
const OPENING_MS = 1200;
const SWING_MS = 220;

/** A replay on show, with the clock that plays it and the head that follows it. */
export class Screening implements Act, ReplayOnShow {
  readonly view: View;
  readonly readings: Readings;
  readonly lens: Lens;
  readonly length: number;
  readonly position = signal(0);
  readonly isPlaying = signal(false);
  readonly isFromAbove = signal(false);
  private readonly replay: Replay;
  private readonly head: Head;
  private due = 0;
  private followed?: Cell;

  constructor(game: Game, { text, packs }: Pick<LoadedLevel, 'text' | 'packs'>) {
    this.replay = new Replay(game);
    this.view = this.replay.game.view;
    scoutFor(this.replay.game, text, packs);
    this.readings = new Readings(this.replay.game);
    this.lens = new Lens(game.level.grid);
    this.length = this.replay.entries.length;
    this.head = new Head(this.replay.facing);
  }

  get isCovered(): boolean {
    return this.isFromAbove.value;
  }

  seek(position: number): void {
    this.isPlaying.value = false;
    this.go(position, performance.now());
  }

  togglePlay(): void {
    const now = performance.now();
    const isAtEnd = this.position.value === this.length;
    if (isAtEnd) this.go(0, now);
    this.due = isAtEnd ? now + TURN_MS : now;
    this.isPlaying.value = !this.isPlaying.value;
  }

  /** Starts once the eye has had a moment to take the level in. */
  playSoon(): void {
    this.due = performance.now() + OPENING_MS;
    this.isPlaying.value = this.length > 0;
  }

  advance(now: number): ReturnType<Act['advance']> {
    if (this.isPlaying.value && now >= this.due) {
      this.due = now + TURN_MS;
      this.go(this.position.value + 1, now);
      this.isPlaying.value = this.position.value < this.length;
    }
    const { facing } = this.head;
    const gaze = this.head.gazeAt(now);
    let trials = 0;
    // Foresight gets one trial a frame, so that it never holds up the scrubber.
    const cues = this.view.advance(now, facing, () => trials++ === 0);
    this.readings.follow(facing, gaze.yaw, cues, !this.isCovered);
    const { grid, player } = this.replay.game.state;
    if (player !== this.followed && this.lens.hasSize) this.lens.keepInView(centreOf(grid, player), PLAYER_SHARE);
    this.followed = player;
    return { gaze, cues };
  }

  private go(position: number, now: number): void {
    this.replay.seek(position, now);
    this.head.face(this.replay.facing, now, SWING_MS);
    this.position.value = this.replay.position;
  }
}
