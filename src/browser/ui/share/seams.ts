import type { Signal } from '@preact/signals';
import type { PackFinder } from '../../../core/formats/level-packs';
import type { Document } from '../../../core/formats/sharing/documents';
import type { Status } from '../../../core/sim/state';

/** What came of a file or a link, where it has no screen of its own. */
export interface FileNews {
  readonly heading: string;
  readonly text: string;
  readonly isFault?: boolean;
}

/** A file, by its path in the drop. */
export type Dropping = readonly [path: string, file: File];

export interface Files {
  readonly news: Signal<FileNews | undefined>;
  /** Asks for files, and opens them. */
  choose(): void;
  open(files: Promise<readonly Dropping[]>): Promise<void>;
  /** Text that holds no link of ours is ignored. */
  openLink(text: string): Promise<boolean>;
}

/** A campaign from a file or a link. */
export interface CampaignOnShow {
  readonly name: string;
  readonly intro?: string;
  /** The name and text of its file. */
  readonly file: string;
  readonly text: string;
  /** Where its packs are, if not in this browser. */
  readonly finder?: PackFinder;
  /** The editor is trying it out, so it leaves no save or score. */
  readonly isTrial?: boolean;
  /** Of its saves. */
  readonly mode: string;
  /** A level's score is kept under its key. */
  readonly levels: readonly (Document & { readonly title: string; readonly key: string })[];
}

export interface Placing {
  readonly campaign: CampaignOnShow;
  readonly index: number;
}

/** Of a replay that came from a file or a link. */
export interface Guest {
  /** How it ends. */
  readonly status: Status;
  /** Whether that is just as it ended for its player. */
  readonly isFaithful: boolean;
  onTry(): void;
}
