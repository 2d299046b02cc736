import { useState } from 'preact/hooks';
import { CAMPAIGN_MODE, saveToContinue } from '../../storage/slots';
import { useShell } from '../shell';
import { roman, shownName } from '../words';
import { Bestiary, ChapterMap, Controls, Credits, Options, PacksPage, Runs, SavedGames } from './later';
import { Choice, Menu } from './menu';

const PAGES = {
  Levels: ChapterMap,
  'The Descent': Runs,
  Options,
  Controls,
  Bestiary,
  'Saved games': SavedGames,
  Packs: PacksPage,
  Credits,
};
type PageName = keyof typeof PAGES;

export function Title() {
  const shell = useShell();
  const [page, setPage] = useState<{ name?: PageName; isOpen: boolean }>({ isOpen: false });
  const { current } = shell.profile.progress.value;
  const place = shell.campaign.findIndex(({ name }) => name === current);
  const saved = saveToContinue(shell.saves.all.value, CAMPAIGN_MODE)?.summary;

  if (page.name && page.isOpen) {
    const Open = PAGES[page.name];
    return (
      <div class="veil">
        <Open onBack={() => setPage({ ...page, isOpen: false })} />
      </div>
    );
  }
  const opening = (...names: PageName[]) =>
    names.map((name) => (
      <Choice key={name} isFirst={name === page.name} onChoose={() => setPage({ name, isOpen: true })}>
        {name}
      </Choice>
    ));
  return (
    <Menu class="title">
      <h1>Lockstep</h1>
      <p class="lead">Everything moves when you do.</p>
      {(saved || place >= 0) && (
        <div class="continue">
          <Choice onChoose={() => shell.continueCampaign()}>Continue</Choice>
          <em>
            {saved
              ? `${shownName(saved.name)}${saved.turn > 0 ? ` · turn ${saved.turn}` : ''}`
              : `${roman(place + 1)} · ${shell.campaign[place].title}`}
          </em>
        </div>
      )}
      <Choice onChoose={() => shell.start(0)}>New game</Choice>
      {opening('Levels', 'The Descent')}
      <Choice onChoose={() => shell.showEditor()}>Level editor</Choice>
      <div class="lesser">
        {opening('Saved games')}
        <Choice onChoose={() => shell.files.choose()}>Open a file</Choice>
        {opening('Packs', 'Bestiary', 'Options', 'Controls', 'Credits')}
      </div>
    </Menu>
  );
}
