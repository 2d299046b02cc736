import './panel.css';
import { useEditor } from '../editor';
import { returnKeys } from '../plan/focus';
import { TABS } from './tabs';

export function Panel() {
  const { tab } = useEditor();
  const open = TABS.find(({ name }) => name === tab.value) ?? TABS[0];
  const onKeyDown = ({ key, currentTarget }: { key: string; currentTarget: HTMLElement }): void => {
    const way = Number(key === 'ArrowRight') - Number(key === 'ArrowLeft');
    const next = (TABS.indexOf(open) + way + TABS.length) % TABS.length;
    if (way === 0) return;
    tab.value = TABS[next].name;
    currentTarget.querySelectorAll('button')[next].focus();
  };
  return (
    <section class={`panel ${open.isWide ? 'wide' : ''}`} aria-label="Panel">
      <div role="tablist" aria-label="Panel" onKeyDown={onKeyDown}>
        {TABS.map(({ name, Badge }) => (
          <button
            key={name}
            type="button"
            role="tab"
            aria-selected={name === open.name}
            tabIndex={name === open.name ? 0 : -1}
            onClick={(event) => {
              returnKeys(event);
              tab.value = name;
            }}
          >
            {name}
            {Badge && <Badge />}
          </button>
        ))}
      </div>
      <div key={open.name} role="tabpanel" aria-label={open.name}>
        <open.Pane />
      </div>
    </section>
  );
}
