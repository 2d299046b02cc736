import { signal } from '@preact/signals';
import { createContext } from 'preact';
import { useContext } from 'preact/hooks';
import STARTER from '../../../assets/starter.yaml?raw';
import type { Command } from '../../core/sim/command';
import type { Point } from '../../core/sim/grid';
import type { Status } from '../../core/sim/state';
import type { Shell } from '../ui/shell';
import { LevelDocument } from './document';
import type { Overlay } from './plan/overlay';

export { STARTER };

/** What the author did in play, since the last restart. */
export interface PlayThrough {
  readonly commands: readonly Command[];
  readonly status: Status;
  /** Otherwise it began at the camera, and proves nothing of the level. */
  readonly isFromStart: boolean;
}

/** The editor's state. It outlives its screen, so play and the title menu lose nothing. */
export class Editor {
  readonly document = new LevelDocument(STARTER);
  readonly overlays = signal<readonly Overlay[]>([]);
  /** Set each time that the author comes back from play. */
  readonly played = signal<PlayThrough | undefined>(undefined);
  /** The name of the panel's open tab. */
  readonly tab = signal('Level');
  readonly cursor = signal<Point>([0, 0]);
  readonly notice = signal<{ readonly text: string } | undefined>(undefined);

  constructor(readonly shell: Shell) {}

  /** Says something for a moment, over the plan. */
  tell(text: string): void {
    this.notice.value = { text };
  }

  /** Puts the cursor on a cell, and brings it into view. */
  jumpTo(at: Point): void {
    this.cursor.value = at;
  }

  playFromStart(): void {
    if (!this.document.file.value) {
      this.tab.value = 'Problems';
      this.tell('Mend the problems first');
      return;
    }
    this.shell.tryOut(this.document.text.value, ({ commands, state }) => {
      this.played.value = { commands, status: state.status, isFromStart: true };
    });
  }
}

export const EditorContext = createContext<Editor | undefined>(undefined);

export function useEditor(): Editor {
  const editor = useContext(EditorContext);
  if (!editor) throw new Error('Part of the editor was rendered outside it');
  return editor;
}
