import type { ReadonlySignal, Signal } from '@preact/signals';
import type { ComponentType } from 'preact';
import type { Passage } from '../../core/content/story';
import type { Action } from '../../core/control/actions';
import type { History } from '../../core/play/history';
import type { Run } from '../../core/play/run';
import type { Input } from '../input/input';
import type { Options } from '../storage/options';
import type { Progress } from '../storage/progress';
import type { Trouble } from '../storage/shelf';
import type { Listing } from '../storage/vault';
import type { Counsel } from './hud/counsel';
import type { Readings } from './hud/readings';
import type { Automap } from './map/full/automap';
import type { Lens } from './map/full/lens';
import type { PackShelf } from './packs/shelf';
import { provided } from './provided';
import type { RunSummary } from './runs/summary';
import type { CampaignOnShow, Files, Guest, Placing } from './share/seams';
import type { BuiltInLevel } from './story/standings';

export type Screen =
  | { readonly name: 'loading' | 'title' | 'playing' | 'paused' | 'writing' | 'won' | 'lost' | 'ending' }
  | { readonly name: 'tale'; readonly passages: readonly Passage[]; readonly onDone: () => void }
  | { readonly name: 'replay'; readonly replay: ReplayOnShow; readonly guest?: Guest; readonly onBack: () => void }
  | { readonly name: 'share'; readonly onBack: () => void }
  | { readonly name: 'contents'; readonly campaign: CampaignOnShow }
  | ({ readonly name: 'summary' } & RunSummary)
  | { readonly name: 'editor'; readonly workshop: Workshop }
  | { readonly name: 'testEntry'; readonly yaml: string; readonly onBack: () => void }
  /** Unless it is of one level, the game cannot run at all. */
  | { readonly name: 'failure'; readonly message: string; readonly isOfLevel: boolean };

export interface LevelInPlay {
  readonly readings: Readings;
  readonly map: Automap;
  readonly counsel: ReadonlySignal<Counsel | undefined>;
  /** Of its level file. */
  readonly text: string;
  readonly among?: Placing;
  readonly par?: number;
  readonly run?: Run;
  /** Infinite outside a run. */
  readonly undos: ReadonlySignal<number>;
  /** Its index in the campaign, if it is built in. */
  readonly place?: number;
  /** Set if the editor is trying the level out. */
  readonly onReturn?: () => void;
}

/** The level editor, once it has been fetched. */
export interface Workshop {
  readonly Screen: ComponentType;
  /** Opens the text of a level file. */
  open(text: string): void;
}

export interface PlayerProfile {
  readonly options: ReadonlySignal<Options>;
  readonly progress: ReadonlySignal<Progress>;
  readonly trouble: Signal<Trouble | undefined>;
  choose(options: Partial<Options>): void;
  /** Puts options back to their defaults. */
  forget(names: readonly (keyof Options)[]): void;
}

export interface SavedGames {
  /** Newest first. */
  readonly all: ReadonlySignal<readonly Listing[]>;
  readonly currentId?: string;
  refresh(): Promise<unknown>;
  remove(id: string): Promise<void>;
  export(): Promise<string>;
  /** Returns what to tell the player. */
  import(file: File): Promise<string>;
}

export interface ReplayOnShow {
  readonly lens: Lens;
  readonly readings: Readings;
  readonly length: number;
  readonly position: ReadonlySignal<number>;
  readonly isPlaying: ReadonlySignal<boolean>;
  readonly isFromAbove: Signal<boolean>;
  /** Pauses there. */
  seek(position: number): void;
  togglePlay(): void;
}

/** One creature's model, alone on a canvas. */
export interface Exhibit {
  show(kind: string): Promise<void>;
  /** Returns the clip that it is playing. */
  draw(yaw: number, now: number): string;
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
  readonly saves: SavedGames;
  readonly files: Files;
  readonly packs: PackShelf;
  readonly sound: {
    playInterface(name: 'focus' | 'confirm'): void;
    onCaption(listener: (caption: { words: string; bearing?: number }) => void): () => void;
  };
  readonly campaign: readonly BuiltInLevel[];
  openExhibit(canvas: HTMLCanvasElement): Promise<Exhibit>;
  showTitle(): void;
  /** As it was left, or on the text of a level file. */
  showEditor(text?: string): void;
  /** Plays the editor's level, with no trace in saves or progress. */
  tryOut(text: string, onReturn: (history: History) => void): void;
  tryCampaign(text: string): void;
  showEnding(): void;
  start(place: number): void;
  showContents(campaign: CampaignOnShow): void;
  startAmong(placing: Placing): void;
  continueCampaign(): void;
  openSave(id: string): void;
  startRun(run: Run): void;
  /** Records the run as it stands, and shows its summary. */
  endRun(): void;
  /** Starts the level that shows the example packs. */
  playPackExample(): void;
  showReplay(): void;
  showShare(): void;
  showTestEntry(): void;
  pause(): void;
  /** Opens the note at the map's cursor. */
  writeNote(): void;
  resume(): void;
  /** Does what that key would, and goes back to the game if it is not over. */
  act(action: Action): void;
}

export const [ShellContext, useShell] = provided<Shell>('shell');
