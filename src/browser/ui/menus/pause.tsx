import { useState } from 'preact/hooks';
import { OptionList } from '../options/option-list';
import { type LevelInPlay, useShell } from '../shell';
import { shown, shownName } from '../words';
import { Bestiary, ChapterMap, Contents, Controls, Options, SavedGames, SharePlay } from './later';
import { EditCopy, Leave } from './leave';
import { Choice, Menu } from './menu';

function Levels({ onBack }: { onBack: () => void }) {
  const among = useShell().session.value?.among;
  return among ? <Contents campaign={among.campaign} onBack={onBack} /> : <ChapterMap onBack={onBack} />;
}

const PAGES = { Share: SharePlay, Levels, Options, Controls, Bestiary, 'Saved games': SavedGames };
type PageName = keyof typeof PAGES;
/** The options that are most often changed in the middle of a level. */
const AT_HAND = ['alwaysFreelook', 'degreesPerPixel', 'stepMs', 'motion', 'volume', 'cornerMap'] as const;

function GiveUp() {
  const shell = useShell();
  const [isAsked, setAsked] = useState(false);
  return (
    <Choice onChoose={() => (isAsked ? shell.endRun() : setAsked(true))}>
      {isAsked ? 'Really give up?' : 'Give up'}
    </Choice>
  );
}

export function Pause({ session }: { session: LevelInPlay }) {
  const shell = useShell();
  const [page, setPage] = useState<{ name?: PageName; isOpen: boolean }>({ isOpen: false });
  const Open = page.isOpen && page.name && PAGES[page.name];
  const isOffered: Partial<Record<PageName, boolean>> = {
    Levels: session.place !== undefined || session.among !== undefined,
    'Saved games': !session.onReturn,
  };
  const pages = (Object.keys(PAGES) as PageName[]).filter((each) => isOffered[each] ?? true);
  const { name, intro } = session.readings.game.level.setting;
  // Not `showModal`: that would put the notice about storage out of reach, and take Esc for itself.
  return (
    <dialog open class="veil" aria-label="Paused">
      {Open ? (
        <Open onBack={() => setPage({ ...page, isOpen: false })} />
      ) : (
        <Menu class="page framed pause" onBack={() => shell.resume()}>
          <h1>{shownName(name)}</h1>
          {intro && <p class="lead">{shown(intro)}</p>}
          <div class="columns">
            <div class="choices">
              <Choice onChoose={() => shell.resume()}>Resume</Choice>
              {session.readings.pack.value.potions > 0 && (
                <Choice onChoose={() => shell.act('drink')}>Drink a potion</Choice>
              )}
              {session.undos.value > 0 && (
                <Choice onChoose={() => shell.act('restart')}>
                  {session.run ? 'Restart, for an undo' : 'Restart'}
                </Choice>
              )}
              {session.run ? <GiveUp /> : <Choice onChoose={() => shell.act('hint')}>Hint</Choice>}
              {session.readings.game.history.canRedo && <Choice onChoose={() => shell.act('redo')}>Redo</Choice>}
              <Choice onChoose={() => shell.showReplay()}>Replay</Choice>
              <EditCopy />
              <Leave />
            </div>
            <div>
              <div class="lesser">
                {pages.map((each) => (
                  <Choice
                    key={each}
                    isFirst={each === page.name}
                    onChoose={() => setPage({ name: each, isOpen: true })}
                  >
                    {each}
                  </Choice>
                ))}
              </div>
              <OptionList of={AT_HAND} />
            </div>
          </div>
        </Menu>
      )}
    </dialog>
  );
}
