import { useEffect, useState } from 'preact/hooks';
import { Page } from '../menus/menu';

/** The bestiary and its diagrams are fetched when it is first opened. */
export function LazyBestiary({ onBack }: { onBack: () => void }) {
  const [loaded, setLoaded] = useState<typeof import('./bestiary') | 'failed'>();
  useEffect(() => {
    import('./bestiary').then(setLoaded, () => setLoaded('failed'));
  }, []);
  if (typeof loaded === 'object') return <loaded.Bestiary onBack={onBack} />;
  return (
    <Page heading="Bestiary" onBack={onBack}>
      <p class="lead" aria-live="polite">
        {loaded ? 'It could not be fetched. Reload the page to try again.' : 'Finding the page…'}
      </p>
    </Page>
  );
}
