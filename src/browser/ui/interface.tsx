import '@fontsource/cinzel/latin-500.css';
import '@fontsource/cinzel/latin-700.css';
import '@fontsource/eb-garamond/latin-500.css';
import '@fontsource/eb-garamond/latin-500-italic.css';
import './styles/base.css';
import './styles/hud.css';
import './styles/warnings.css';
import './styles/belongings.css';
import './styles/messages.css';
import './styles/foresight.css';
import './styles/advice.css';
import './styles/map.css';
import './styles/menus.css';
import './styles/screens.css';
import './story/drawings.css';
import './story/chapter-map.css';
import './story/station.css';
import './story/tale.css';
import { render } from 'preact';
import { Hud } from './hud/hud';
import { FullMap } from './map/full/full-map';
import { NoteEditor } from './map/full/note-editor';
import { Failure } from './menus/failure';
import { Contents, SharePlay } from './menus/later';
import { WayBack } from './menus/leave';
import { Lost, Won } from './menus/outcomes';
import { Pause } from './menus/pause';
import { ReplayViewer } from './menus/replay-viewer';
import { StorageNotice } from './menus/storage-notice';
import { TestEntry } from './menus/test-entry';
import { Title } from './menus/title';
import { Summary } from './runs/summary';
import { DropTarget } from './share/drop-target';
import { type Shell, ShellContext, useShell } from './shell';
import { Ending } from './story/ending';
import { Tale } from './story/tale';

function CurrentScreen() {
  const shell = useShell();
  const screen = shell.screen.value;
  const session = shell.session.value;
  switch (screen.name) {
    case 'loading':
      return <p class="loading">Lighting the torches…</p>;
    case 'title':
      return <Title />;
    case 'failure':
      return <Failure message={screen.message} isOfLevel={screen.isOfLevel} />;
    case 'tale':
      return <Tale passages={screen.passages} onDone={screen.onDone} />;
    case 'ending':
      return <Ending />;
    case 'summary':
      return <Summary {...screen} />;
    case 'replay':
      return <ReplayViewer replay={screen.replay} guest={screen.guest} onBack={screen.onBack} />;
    case 'share':
      return (
        <div class="veil">
          <SharePlay onBack={screen.onBack} />
        </div>
      );
    case 'contents':
      return (
        <div class="veil">
          <Contents
            key={screen.campaign.text}
            campaign={screen.campaign}
            onBack={() => (screen.campaign.isTrial ? shell.showEditor() : shell.showTitle())}
          />
        </div>
      );
    case 'editor':
      return <screen.workshop.Screen />;
    case 'testEntry':
      return <TestEntry yaml={screen.yaml} onBack={screen.onBack} />;
    default:
      return (
        session && (
          <>
            {session.map.isOpen.value && <FullMap session={session} isLive={screen.name === 'playing'} />}
            <Hud session={session} screen={screen.name} />
            {session.onReturn && <WayBack />}
            {screen.name === 'paused' && <Pause session={session} />}
            {screen.name === 'writing' && <NoteEditor map={session.map} onDone={() => shell.resume()} />}
            {screen.name === 'won' && <Won session={session} />}
            {screen.name === 'lost' && <Lost session={session} />}
          </>
        )
      );
  }
}

export function mountInterface(root: HTMLElement, shell: Shell): void {
  render(
    <ShellContext.Provider value={shell}>
      <CurrentScreen />
      <StorageNotice />
      <DropTarget />
    </ShellContext.Provider>,
    root,
  );
}
