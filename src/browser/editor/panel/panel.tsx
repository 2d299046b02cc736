import './panel.css';
import { useEditor } from '../editor';
import { TABS } from './tabs';

export function Panel() {
  const { tab } = useEditor();
  const open = TABS.find(({ name }) => name === tab.value) ?? TABS[0];
  return (
    <section class={`panel ${open.isWide ? 'wide' : ''}`} aria-label="Panel">
      <div role="tablist" aria-label="Panel">
        {TABS.map(({ name, Badge }) => (
          <button
            key={name}
            type="button"
            role="tab"
            aria-selected={name === open.name}
            onClick={() => {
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
