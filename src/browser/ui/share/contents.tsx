import './contents.css';
import { useState } from 'preact/hooks';
import { counted } from '../../../core/content/counted';
import { saveToContinue } from '../../storage/slots';
import { Icon } from '../icons';
import { Choice, Menu } from '../menus/menu';
import { useShell } from '../shell';
import { shown, shownName, turns } from '../words';
import type { CampaignOnShow } from './seams';
import { SharePage } from './share-page';

const PAGE_LEVELS = 20;

/** The levels of a campaign from a file, a page at a time. Any may be chosen. */
export function Contents({ campaign, onBack }: { campaign: CampaignOnShow; onBack: () => void }) {
  const shell = useShell();
  const { name, intro, levels, text } = campaign;
  const { customBest } = shell.profile.progress.value;
  const firstUnwon = Math.max(
    0,
    levels.findIndex(({ key }) => customBest?.[key] === undefined),
  );
  const [page, setPage] = useState(Math.floor(firstUnwon / PAGE_LEVELS));
  const [isSharing, setSharing] = useState(false);
  if (isSharing) return <SharePage offers={[{ label: name, name, text }]} onBack={() => setSharing(false)} />;

  const pages = Math.ceil(levels.length / PAGE_LEVELS);
  const turnPage = (way: number): void => setPage((page + way + pages) % pages);
  const won = levels.filter(({ key }) => customBest?.[key] !== undefined).length;
  const save = saveToContinue(shell.saves.all.value, campaign.mode);
  const left = save?.summary?.isBegun && save.id !== shell.saves.currentId ? save : undefined;
  const listed = levels.slice(page * PAGE_LEVELS, (page + 1) * PAGE_LEVELS);
  return (
    // The list of saves comes late, and its game then takes the focus.
    <Menu key={left?.id} class="page framed contents" onBack={onBack} onSideways={pages > 1 ? turnPage : undefined}>
      <h1>{shownName(name)}</h1>
      {intro && <p class="lead">{shown(intro)}</p>}
      {left && (
        <div class="resume">
          <Choice isFirst onChoose={() => shell.openSave(left.id)}>
            Continue
          </Choice>
          <em>
            <bdi>{shownName(left.summary?.name ?? '')}</bdi> · turn {left.summary?.turn}
          </em>
        </div>
      )}
      <ol
        style={{
          '--rows':
            levels.length > PAGE_LEVELS / 2 ? Math.ceil(Math.min(levels.length, PAGE_LEVELS) / 2) : levels.length,
        }}
      >
        {listed.map(({ title, key }, row) => {
          const index = page * PAGE_LEVELS + row;
          const best = customBest?.[key];
          return (
            <li key={row}>
              <button
                type="button"
                class="option"
                data-first={index === firstUnwon || undefined}
                onClick={() => shell.startAmong({ campaign, index })}
              >
                <span class="numeral">{index + 1}</span>
                <span class="name">{shownName(title)}</span>
                <span class="reading">
                  {best !== undefined && (
                    <>
                      <Icon name="tick" class="gilded" /> {turns(best)}
                    </>
                  )}
                </span>
              </button>
            </li>
          );
        })}
      </ol>
      <em aria-live="polite">
        {won} of {counted(levels.length, 'level')} won{pages > 1 && ` · page ${page + 1} of ${pages}`}
      </em>
      <div class="row">
        {pages > 1 && <Choice onChoose={() => turnPage(-1)}>Earlier</Choice>}
        {pages > 1 && <Choice onChoose={() => turnPage(1)}>Later</Choice>}
        <Choice onChoose={() => setSharing(true)}>Share</Choice>
        <Choice onChoose={onBack}>Back</Choice>
      </div>
    </Menu>
  );
}
