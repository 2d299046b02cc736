import { useState } from 'preact/hooks';
import { CHAPTERS, chapterAt } from '../../../core/content/story';
import { Icon } from '../icons';
import { Choice, Menu } from '../menus/menu';
import { useShell } from '../shell';
import { roman } from '../words';
import { Mountain } from './mountain';
import { ROOMS } from './route';
import { coloursOf, Section } from './section';
import { inChapter, standingsOf, totalsOf } from './standings';
import { Station } from './station';

const find = (selector: string): HTMLElement[] => [...document.querySelectorAll<HTMLElement>(`.atlas ${selector}`)];

/** Left and right go as they look: along a gallery, and between the galleries and the mountain. */
function moveSideways(way: number): void {
  const focused = document.activeElement as HTMLElement;
  const { gallery } = focused.dataset;
  const ahead = (stop: HTMLElement): number =>
    way * (stop.getBoundingClientRect().x - focused.getBoundingClientRect().x);
  const stops = gallery
    ? find(`[data-gallery="${gallery}"]:enabled`).sort((a, b) => ahead(a) - ahead(b))
    : [...find('[data-first]'), ...find('.station:enabled')];
  const next = stops.find((stop) => ahead(stop) > 0) ?? (way < 0 ? find('[aria-pressed=true]')[0] : undefined);
  next?.focus();
}

export function ChapterMap({ onBack }: { onBack: () => void }) {
  const { campaign, profile } = useShell();
  const progress = profile.progress.value;
  const standings = standingsOf(campaign, progress);
  const current = standings.find(({ name }) => name === progress.current) ?? standings[0];
  const [shown, show] = useState(chapterAt(current.place));
  const chapter = CHAPTERS[shown];
  const levels = inChapter(standings, shown);
  const totals = totalsOf(levels);
  return (
    <Menu class="page framed atlas" onBack={onBack} onSideways={moveSideways}>
      <nav aria-label="Chapters">
        <Mountain lit={[shown]} />
        {CHAPTERS.map((each, index) => {
          const { won, levels } = totalsOf(inChapter(standings, index));
          return (
            <button
              key={each.title}
              type="button"
              style={coloursOf(each)}
              aria-pressed={index === shown}
              onClick={() => show(index)}
            >
              <strong>{each.title}</strong> {won} of {levels} won
            </button>
          );
        })}
      </nav>
      <div class="leaf" style={coloursOf(chapter)}>
        <header>
          <h1>
            <span class="numeral">{roman(shown + 1)}</span> {chapter.title}
          </h1>
          <p>
            <Icon name="laurels" /> In par: {totals.inPar} of {totals.levels}
          </p>
          <p>
            <Icon name="relic" /> Relics: {totals.found} of {totals.relics}
          </p>
        </header>
        <div class="plate">
          <Section chapter={chapter} standings={levels} />
          <ol aria-label="Levels">
            {levels.map((level, index) => (
              <Station key={level.name} standing={level} room={ROOMS[index]} isCurrent={level === current} />
            ))}
          </ol>
        </div>
        <footer>
          <em>{chapter.motto}</em>
          <Choice onChoose={onBack}>Back</Choice>
        </footer>
      </div>
    </Menu>
  );
}
