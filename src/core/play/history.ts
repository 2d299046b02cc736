import type { Command } from '../sim/command';
import type { Direction } from '../sim/direction';
import type { Level } from '../sim/level';
import { type Delta, flipWords } from '../sim/memory';
import type { Entry, Past } from '../sim/past';
import type { State } from '../sim/state';
import { begin, step, type Turn, wasRefused } from '../sim/step';

/** A state and the ways back and forward from it. Undo and redo flip a delta, and never simulate. */
export class History implements Past {
  readonly state: State;
  readonly snapshot: Int32Array;
  readonly entries: Entry[];
  cursor: number;

  constructor(level: Level, past?: Past) {
    this.state = begin(level);
    this.snapshot = past?.snapshot ?? this.state.words.slice();
    this.entries = [...(past?.entries ?? [])];
    this.cursor = past?.cursor ?? 0;
    if (past) this.state.flip(this.state.deltaTo({ words: wordsAt(past, past.cursor) }));
  }

  get canUndo(): boolean {
    return this.cursor > 0;
  }

  get canRedo(): boolean {
    return this.cursor < this.entries.length;
  }

  /** The entries that lead from the level's start to the present: those done since the last restart. */
  get attempt(): Entry[] {
    const done = this.entries.slice(0, this.cursor);
    return done.slice(done.findLastIndex(({ action }) => action === 'restart') + 1);
  }

  get commands(): Command[] {
    return this.attempt.map(({ action }) => action as Command);
  }

  play(command: Command, facing: Direction): Turn {
    const turn = step(this.state, command);
    if (!wasRefused(turn)) this.add({ action: command, facing, delta: turn.delta });
    return turn;
  }

  /** Takes back the last command or restart, and returns it. */
  undo(): Entry | undefined {
    return this.canUndo ? this.flip(--this.cursor) : undefined;
  }

  redo(): Entry | undefined {
    return this.canRedo ? this.flip(this.cursor++) : undefined;
  }

  /** Undoes or redoes until so many entries are done, and returns the whole change. */
  seek(cursor: number): Delta {
    const words = this.state.words.slice();
    const between = this.entries.slice(Math.min(cursor, this.cursor), Math.max(cursor, this.cursor));
    for (const { delta } of between) flipWords(words, delta);
    const delta = this.state.deltaTo({ words });
    this.state.flip(delta);
    this.cursor = cursor;
    return delta;
  }

  /** Returns to the start, as one more entry that can be undone. Does nothing at the start. */
  restart(facing: Direction): Entry | undefined {
    if (this.state.turn === 0) return undefined;
    this.add({ action: 'restart', facing, delta: this.state.deltaTo({ words: this.snapshot }) });
    return this.flip(this.cursor - 1);
  }

  private add(entry: Entry): void {
    this.entries.length = this.cursor;
    this.cursor = this.entries.push(entry);
  }

  private flip(index: number): Entry {
    this.state.flip(this.entries[index].delta);
    return this.entries[index];
  }
}

/** The state's words once so many entries have been done. */
function wordsAt({ snapshot, entries }: Past, cursor: number): Int32Array {
  const words = snapshot.slice();
  for (const { delta } of entries.slice(0, cursor)) flipWords(words, delta);
  return words;
}
