import './desk.css';
import { useCallback } from 'preact/hooks';
import { fileNameOf } from '../../core/formats/sharing/file-kind';
import { downloadText } from '../ui/download';
import { useFileTaker } from '../ui/share/file-taker';
import { Button } from './controls';
import { type Desk, useDesk } from './desk';
import { Drafts } from './drafts/drafts';
import { openFile } from './files/opening';
import { LevelSharing } from './files/sharing';
import { VerdictButton } from './solver/solver-pane';

function save({ editor, drafting }: Desk): void {
  const name = fileNameOf('level', drafting.current.value.name);
  downloadText(name, editor.document.text.value);
  editor.tell(`Look for ${name} among your downloads`);
}

function share(desk: Desk): void {
  const { document, tab } = desk.editor;
  if (document.file.value) desk.show(<LevelSharing />);
  else {
    tab.value = 'Problems';
    desk.editor.tell('Mend the problems first');
  }
}

export function FileButtons() {
  const desk = useDesk();
  useFileTaker(useCallback((file) => openFile(desk, file), [desk]));
  return (
    <div class="files">
      <Button onPress={() => desk.show(<Drafts />)}>Drafts</Button>
      <Button onPress={() => desk.editor.shell.files.choose()}>Open</Button>
      <Button onPress={() => save(desk)}>Save</Button>
      <Button onPress={() => share(desk)}>Share</Button>
      <VerdictButton />
      {desk.drafting.library.refused.value.size > 0 && (
        <p role="alert" class="unstored framed">
          This browser is not storing your changes: it may be full, or set to keep nothing. They last until the page
          closes.
          <Button isPrimary onPress={() => save(desk)}>
            Save a file
          </Button>
        </p>
      )}
      {desk.dialog.value}
    </div>
  );
}
