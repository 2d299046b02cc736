import './desk.css';
import { useCallback } from 'preact/hooks';
import { useFileTaker } from '../ui/share/file-taker';
import { CommandKey } from './command-key';
import { useDesk } from './desk';
import { openFile } from './files/opening';
import { VerdictButton } from './solver/solver-pane';

export function FileButtons() {
  const desk = useDesk();
  useFileTaker(useCallback((file) => openFile(desk, file), [desk]));
  return (
    <div class="files">
      <CommandKey of="drafts">Drafts</CommandKey>
      <CommandKey of="open">Open</CommandKey>
      <CommandKey of="save">Save</CommandKey>
      <CommandKey of="share">Share</CommandKey>
      <VerdictButton />
      {desk.drafting.library.refused.value.size > 0 && (
        <p role="alert" class="unstored framed">
          This browser is not storing your changes: it may be full, or set to keep nothing. They last until the page
          closes.
          <CommandKey of="save" isPrimary>
            Save a file
          </CommandKey>
        </p>
      )}
      {desk.dialog.value}
    </div>
  );
}
