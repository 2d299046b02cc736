import type { Shell, Workshop } from '../ui/shell';
import { Desk, DeskContext } from './desk';
import { Editor, EditorContext } from './editor';
import { openLevel } from './files/opening';
import { Monitor } from './live/monitor';
import { EditorScreen } from './screen';
import { Hand } from './tools/hand';

/** The way in: nothing else of this folder is imported from outside it, so it is all one late download. */
export async function createWorkshop(shell: Shell): Promise<Workshop> {
  const editor = new Editor(shell);
  const desk = new Desk(editor);
  const hand = new Hand(editor, desk);
  const monitor = new Monitor(editor);
  const packs = shell.packs.refresh();
  await desk.drafting.resume();
  if (editor.plan.keys.packs) await packs;
  return {
    Screen: () => (
      <EditorContext.Provider value={editor}>
        <DeskContext.Provider value={desk}>
          <EditorScreen hand={hand} monitor={monitor} />
        </DeskContext.Provider>
      </EditorContext.Provider>
    ),
    open: (text) => openLevel(desk, text),
  };
}
