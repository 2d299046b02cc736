import { STARTER, useEditor } from './editor';

/** The toolbar has about 26rem for these. */
export function FileButtons() {
  const { document } = useEditor();
  return (
    <div class="files">
      <button type="button" class="key" onClick={() => document.replace(STARTER)}>
        New
      </button>
    </div>
  );
}
