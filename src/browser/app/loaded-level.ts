import type { TerrainPack } from '../../core/content/terrain-pack';
import { describeError } from '../../core/formats/input-error';
import { MissingPack, type PackFinder } from '../../core/formats/level-packs';
import type { Origin, Standing } from '../../core/formats/saves/records';
import type { Document } from '../../core/formats/sharing/documents';
import { openLevelIn } from '../../core/formats/sharing/levels-in';
import type { History } from '../../core/play/history';
import type { Run } from '../../core/play/run';
import type { Level } from '../../core/sim/level';
import type { KnowledgeData } from '../../core/view/knowledge-data';
import type { Listing } from '../storage/vault';
import type { Placing } from '../ui/share/seams';
import { PACKS } from './packs/library';

/** How a level is saved while it is played. */
export interface Keeping extends Pick<Origin, 'mode' | 'data'> {
  /** The saves that it takes the place of. All others are left alone. */
  readonly replaces: readonly Listing[];
}

export interface LoadedLevel {
  readonly level: Level;
  readonly text: string;
  /** Those that it names. */
  readonly packs?: readonly TerrainPack[];
  /** Where play was left, if it comes from a save. */
  readonly standing?: Standing<KnowledgeData>;
  /** The turns that its `solution` takes. */
  readonly par?: number;
  /** Its index in the campaign, if it is built in. */
  readonly place?: number;
  /** Its place in a campaign from a file. */
  readonly among?: Placing;
  /** The run that it is a floor of. */
  readonly run?: Run;
  /** Shown for a moment as play begins. */
  readonly notice?: string;
  /** Without it, play is not saved. */
  readonly keeping?: Keeping;
  /** Told what was played, when the author goes back to the editor. */
  readonly onReturn?: (history: History) => void;
}

/** Its message is `FILE:LINE: cause`. */
export class BadLevel extends Error {
  constructor(file: string, cause: unknown) {
    super(describeError(file, cause), { cause });
  }
}

export const lacksPack = (error: unknown): boolean => error instanceof BadLevel && error.cause instanceof MissingPack;

/** The packs that it names are those in this browser, unless they are to be looked for elsewhere. */
export const loadText = (file: string, text: string, finder?: PackFinder): Promise<LoadedLevel> =>
  loadDocument(file, { text, linesBefore: 0 }, finder);

/** Likewise, for a level that is part of a larger file. */
export async function loadDocument(file: string, document: Document, finder: PackFinder = PACKS): Promise<LoadedLevel> {
  try {
    const { level, solution, packs } = await openLevelIn(document, finder);
    return { level, text: document.text, packs, par: solution?.length };
  } catch (error) {
    throw new BadLevel(file, error);
  }
}
