import type { Shell, Workshop } from '../ui/shell';
import { Desk, DeskContext } from './desk';
import { Editor, EditorContext } from './editor';
import { openLevel } from './files/opening';
import { EditorScreen } from './screen';

/** The way in: nothing else of this folder is imported from outside it, so it is all one late download. */
export async function createWorkshop(shell: Shell): Promise<Workshop> {
  const editor = new Editor(shell);
  const desk = new Desk(editor);
  await desk.drafting.resume();
  return {
    Screen: () => (
      <EditorContext.Provider value={editor}>
        <DeskContext.Provider value={desk}>
          <EditorScreen />
        </DeskContext.Provider>
      </EditorContext.Provider>
    ),
    open: (text) => openLevel(desk, text),
  };
}
