import type { ReadonlySignal, Signal } from '@preact/signals';
import { createContext } from 'preact';
import { useContext } from 'preact/hooks';
import type { Action } from '../../core/control/actions';
import type { Level } from '../../core/sim/level';
import type { Input } from '../input/input';
import type { Options } from '../storage/options';
import type { Progress } from '../storage/progress';
import type { Trouble } from '../storage/shelf';
import type { Readings } from './hud/readings';
import type { Automap } from './map/full/automap';

export type Screen =
  | { readonly name: 'loading' | 'title' | 'playing' | 'paused' | 'writing' | 'won' | 'lost' | 'ending' }
  /** Unless it is of one level, the game cannot run at all. */
  | { readonly name: 'failure'; readonly message: string; readonly isOfLevel: boolean };

export interface LevelInPlay {
  readonly readings: Readings;
  readonly map: Automap;
  readonly par?: number;
  /** Its index in the campaign, if it is built in. */
  readonly place?: number;
}

export interface PlayerProfile {
  readonly options: ReadonlySignal<Options>;
  readonly progress: ReadonlySignal<Progress>;
  readonly trouble: Signal<Trouble | undefined>;
  choose(options: Partial<Options>): void;
  /** Puts options back to their defaults. */
  forget(names: readonly (keyof Options)[]): void;
  export(): string;
}

/** One creature's model, alone on a canvas. */
export interface Exhibit {
  show(kind: string): Promise<void>;
  draw(yaw: number, clip: string, now: number): void;
  dispose(): void;
}

/** All that the interface knows of the running game, and all that it can ask of it. */
export interface Shell {
  readonly screen: ReadonlySignal<Screen>;
  readonly session: ReadonlySignal<LevelInPlay | undefined>;
  /** The kinds of creature that the player has met. */
  readonly met: ReadonlySignal<readonly string[]>;
  readonly isClickNeeded: ReadonlySignal<boolean>;
  /** Goes up when `input` has other labels to give. */
  readonly layoutChanges: ReadonlySignal<number>;
  readonly input: Pick<Input, 'keys' | 'keyLabel' | 'padFilter' | 'labelOf' | 'isPadInUse' | 'catchControls'>;
  readonly profile: PlayerProfile;
  readonly sound: {
    playInterface(name: 'focus' | 'confirm'): void;
    onCaption(listener: (caption: { words: string; bearing?: number }) => void): () => void;
  };
  readonly campaign: readonly { readonly name: string; load(): { level: Level; par?: number } }[];
  openExhibit(canvas: HTMLCanvasElement): Promise<Exhibit>;
  showTitle(): void;
  showEnding(): void;
  start(place: number): void;
  pause(): void;
  /** Opens the note at the map's cursor. */
  writeNote(): void;
  resume(): void;
  /** Does what that key would, and goes back to the game if it is not over. */
  act(action: Action): void;
}

export const ShellContext = createContext<Shell | undefined>(undefined);

export function useShell(): Shell {
  const shell = useContext(ShellContext);
  if (!shell) throw new Error('The interface was rendered without a shell');
  return shell;
}
