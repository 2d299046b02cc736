import { signal } from '@preact/signals';
import type { Input } from '../../input/input';
import type { Screen } from '../../ui/shell';
import { BadLevel } from '../loaded-level';
import { NoPicture, type Projector } from '../projector';
import type { Saves } from '../saves';
import type { Session } from '../session';

/** Which screen is up, which level is in play, and who has the keys. */
export class Scenes {
  readonly screen = signal<Screen>({ name: 'loading' });
  readonly session = signal<Session | undefined>(undefined);
  /** Counts changes of scene, so that a slow load cannot come back over a later one. */
  private changes = 0;

  constructor(
    private readonly projector: Projector,
    private readonly input: Input,
    private readonly saves: Saves,
  ) {}

  /** Puts a screen up and gives it the keys. The level in play stays. */
  open(screen: Screen): void {
    this.input.suspend();
    this.screen.value = screen;
  }

  resume(): void {
    const session = this.session.value;
    if (!session) return;
    this.screen.value = { name: 'playing' };
    this.input.resume(session.controller);
  }

  /** Leaves the level in play. A failure to load becomes a screen of its own. */
  async change(meanwhile: Screen, load?: (isOvertaken: () => boolean) => Promise<void>): Promise<void> {
    const change = ++this.changes;
    const isOvertaken = (): boolean => change !== this.changes;
    this.saves.release();
    this.projector.clear();
    this.open(meanwhile);
    this.session.value = undefined;
    try {
      await load?.(isOvertaken);
    } catch (error) {
      const isOfLevel = error instanceof BadLevel;
      const message = isOfLevel || error instanceof NoPicture ? error.message : `Part of it did not load. ${error}`;
      if (!isOvertaken()) this.open({ name: 'failure', message, isOfLevel });
    }
  }
}
