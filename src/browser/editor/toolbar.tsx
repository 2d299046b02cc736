import { useEditor } from './editor';
import { FileButtons } from './file-buttons';

export function Toolbar() {
  const editor = useEditor();
  return (
    <div class="toolbar">
      <button type="button" class="key" onClick={() => editor.shell.showTitle()}>
        Title screen
      </button>
      <FileButtons />
      <button type="button" class="key" onClick={() => editor.playFromStart()}>
        Play
      </button>
    </div>
  );
}
