import './editor.css';
import { useEditor } from './editor';
import { Panel } from './panel/panel';
import { Toolbar } from './toolbar';

export function EditorScreen() {
  const editor = useEditor();
  return (
    <div class="editor">
      <Toolbar />
      <section class="palette" aria-label="Palette" />
      <section class="plan" aria-label="Plan">
        <p role="status">{editor.notice.value?.text}</p>
      </section>
      <section class="live-view" aria-label="Live view" />
      <Panel />
    </div>
  );
}
