import type { Shell, Workshop } from '../ui/shell';
import { Editor, EditorContext } from './editor';
import { EditorScreen } from './screen';

/** The way in: nothing else of this folder is imported from outside it, so it is all one late download. */
export async function createWorkshop(shell: Shell): Promise<Workshop> {
  const editor = new Editor(shell);
  return {
    Screen: () => (
      <EditorContext.Provider value={editor}>
        <EditorScreen />
      </EditorContext.Provider>
    ),
    open: (text) => editor.document.load(text),
  };
}
