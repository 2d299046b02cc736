import { importLevels } from '../../../core/formats/imports/import';
import { MAX_CAMPAIGN_NAME, parseCampaign } from '../../../core/formats/sharing/campaign-file';
import { parseReplay } from '../../../core/formats/sharing/replay-file';
import type { TextFile } from '../../ui/share/file-taker';
import type { Desk } from '../desk';
import { Drafts } from '../drafts/drafts';
import { Collection, MOST_AT_ONCE } from './collection';

/** Opens a level as a draft. Its faults are the editor's to show. */
export function openLevel({ drafting, editor, dialog }: Desk, text: string): void {
  drafting.open(drafting.adopt(text));
  dialog.value = undefined;
  editor.tell(`Opened “${drafting.current.value.name}”. Your other levels are under Drafts.`);
}

function openCampaign(desk: Desk, name: string, texts: readonly string[], intro?: string): void {
  desk.campaign.value = desk.drafting.addCampaign(name.slice(0, MAX_CAMPAIGN_NAME), texts, intro);
  desk.shelf.value = 'Campaigns';
  desk.show(<Drafts />);
}

function choose(desk: Desk, name: string, texts: readonly string[]): void {
  const onAll = (): void => openCampaign(desk, name, texts);
  if (texts.length === 1) openLevel(desk, texts[0]);
  else
    desk.show(
      <Collection key={texts} name={name} texts={texts} onChoose={(text) => openLevel(desk, text)} onAll={onAll} />,
    );
}

/** One that cannot be read is thrown as an InputError. */
export function openFile(desk: Desk, { kind, name: fileName, text }: TextFile): void {
  if (kind === 'level') openLevel(desk, text);
  else if (kind === 'replay') openLevel(desk, parseReplay(text).level.text);
  else if (kind === 'campaign') {
    const { name, intro, levels } = parseCampaign(text);
    const texts = levels.map((level) => level.text);
    if (texts.length > MOST_AT_ONCE) choose(desk, name, texts);
    else openCampaign(desk, name, texts, intro);
  } else {
    const source = fileName.replace(/\.[^.]*$/, '');
    choose(
      desk,
      source,
      importLevels(text, source).map((level) => level.text),
    );
  }
}
