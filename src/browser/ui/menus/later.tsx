import { signal } from '@preact/signals';
import type { ComponentType } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { Page } from './menu';
import { holdMoves } from './steering';

/** Pages that play does not need, and so does not wait for. */
function fetchedLater<Pages>(load: () => Promise<Pages>) {
  const arrived = signal<Pages | 'failed'>();
  let isAsked = false;
  const fetchPages = (): void => {
    if (isAsked) return;
    isAsked = true;
    void load()
      .catch(() => 'failed' as const)
      .then((pages) => {
        arrived.value = pages;
      });
  };
  const page =
    <Props extends { onBack: () => void }>(pick: (pages: Pages) => ComponentType<Props>) =>
    (props: Props) => {
      const pages = arrived.value;
      useLayoutEffect(() => {
        fetchPages();
        return pages ? undefined : holdMoves();
      }, [pages]);
      const Arrived = pages && pages !== 'failed' && pick(pages);
      if (Arrived) return <Arrived {...props} />;
      return (
        <Page heading={pages ? 'This page could not be fetched' : 'Finding the page…'} onBack={props.onBack}>
          {pages && <p class="lead">Reload the game to try again.</p>}
        </Page>
      );
    };
  return { fetchPages, page };
}

const { fetchPages, page } = fetchedLater(() => import('./pages'));

/** Call once a level is playable, so that the menu's pages open at once. */
export const fetchMenuPages = fetchPages;

export const Bestiary = fetchedLater(() => import('../bestiary/bestiary')).page((pages) => pages.Bestiary);
export const ChapterMap = page((pages) => pages.ChapterMap);
export const Contents = page((pages) => pages.Contents);
export const Controls = page((pages) => pages.Controls);
export const Credits = page((pages) => pages.Credits);
export const Options = page((pages) => pages.Options);
export const PacksPage = page((pages) => pages.PacksPage);
export const Runs = page((pages) => pages.Runs);
export const SavedGames = page((pages) => pages.SavedGames);
export const SharePlay = page((pages) => pages.SharePlay);
