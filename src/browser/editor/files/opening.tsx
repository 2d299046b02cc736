import { importLevels } from '../../../core/formats/imports/import';
import { describeError, InputError } from '../../../core/formats/input-error';
import { FILE_TOO_LARGE, MAX_FILE_BYTES } from '../../../core/formats/limits';
import { parseCampaign } from '../../../core/formats/sharing/campaign-file';
import { fileKindOf } from '../../../core/formats/sharing/file-kind';
import { parseReplay } from '../../../core/formats/sharing/replay-file';
import { checkText } from '../../../core/formats/text';
import { Cabinet } from '../controls';
import type { Desk } from '../desk';
import { Drafts } from '../drafts/drafts';
import { Collection, MOST_AT_ONCE } from './collection';

/** Opens a level as a draft. Its faults are the editor's to show. */
export function openLevel({ drafting, editor, dialog }: Desk, text: string): void {
  drafting.open(drafting.adopt(text));
  dialog.value = undefined;
  editor.tell(`Opened “${drafting.current.value.name}”. Your other levels are under Drafts.`);
}

export function openCampaign(desk: Desk, name: string, texts: readonly string[], intro?: string): void {
  const { id } = desk.drafting.addCampaign(name, texts, intro);
  desk.show(<Drafts key={id} campaign={id} />);
}

function choose(desk: Desk, name: string, texts: readonly string[]): void {
  const onAll = (): void => openCampaign(desk, name, texts);
  if (texts.length === 1) openLevel(desk, texts[0]);
  else desk.show(<Collection key={texts} name={name} texts={texts} onChoose={(text) => openLevel(desk, text)} onAll={onAll} />);
}

/** Opens the text of any file that holds levels. One that cannot be read is thrown as an InputError. */
export function openText(desk: Desk, fileName: string, text: string): void {
  checkText(text);
  const kind = fileKindOf(fileName, text);
  if (kind === 'saves') throw new InputError('it holds saved games; import it under Saved games, on the title screen');
  if (kind === 'level') openLevel(desk, text);
  else if (kind === 'replay') openLevel(desk, parseReplay(text).level.text);
  else if (kind === 'campaign') {
    const { name, intro, levels } = parseCampaign(text);
    const texts = levels.map((level) => level.text);
    if (texts.length > MOST_AT_ONCE) choose(desk, name, texts);
    else openCampaign(desk, name, texts, intro);
  } else {
    const source = fileName.replace(/\.[^.]*$/, '');
    choose(desk, source, importLevels(text, source).map((level) => level.text));
  }
}

export async function openFiles(desk: Desk, files: readonly File[]): Promise<void> {
  const faults: string[] = [];
  for (const file of files) {
    try {
      if (file.size > MAX_FILE_BYTES) throw new InputError(FILE_TOO_LARGE);
      openText(desk, file.name, await file.text());
    } catch (error) {
      faults.push(describeError(file.name, error));
    }
  }
  if (faults.length === 0) return;
  desk.show(
    <Cabinet key="faults" heading="It could not be opened" isSmall>
      {faults.map((fault) => (
        <p key={fault} role="alert" class="fault">{fault}</p>
      ))}
    </Cabinet>,
  );
}
