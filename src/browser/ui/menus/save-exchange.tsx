import { useEffect, useState } from 'preact/hooks';
import { keepExport, lastExport } from '../../storage/last-export';
import { downloadFile } from '../download';
import { pickFiles } from '../file-picker';
import { type SavedGames, useShell } from '../shell';
import { WHEN } from '../words';
import { Choice } from './menu';
import { Message } from './message';

const NO_PICKER = 'The browser’s file picker needs a keyboard or a mouse. Restore needs neither.';

export async function downloadExport(saves: SavedGames): Promise<File> {
  const text = await saves.export();
  const file = new File([text], 'lockstep-save.json', { type: 'application/json' });
  downloadFile(file.name, text, file.type);
  return file;
}

/** Export, import, and the restoring of the copy that an export leaves in the browser. */
export function SaveExchange() {
  const { saves, input } = useShell();
  const [message, setMessage] = useState('');
  const [kept, setKept] = useState<File>();
  useEffect(() => void lastExport().then(setKept), []);

  async function exportAll(): Promise<void> {
    const file = await downloadExport(saves);
    try {
      await keepExport(file);
      setKept(file);
      setMessage('Exported. A copy is kept in this browser, to restore.');
    } catch {
      setMessage('Exported, but this browser could not keep a copy to restore.');
    }
  }

  const take = async (file: File): Promise<void> => setMessage(await saves.import(file));

  function pick(): void {
    if (input.isPadInUse) setMessage(NO_PICKER);
    pickFiles({ accept: '.json' }, ([file]) => take(file));
  }

  return (
    <>
      <div class="row">
        <Choice onChoose={() => void exportAll()}>Export</Choice>
        <Choice onChoose={pick}>Import</Choice>
        {kept && <Choice onChoose={() => void take(kept)}>Restore {WHEN.format(kept.lastModified)}</Choice>}
      </div>
      <Message text={message} />
    </>
  );
}
