import type { ComponentChildren } from 'preact';
import { useState } from 'preact/hooks';
import { Button } from '../controls';
import { Thumbnail } from './thumbnail';

export interface Card {
  readonly key: string;
  readonly name: string;
  readonly text: string;
}

interface GalleryProps<Item> {
  items: readonly Item[];
  onChoose: (item: Item) => void;
  isCurrent?: (item: Item) => boolean;
  noteOf?: (item: Item) => string;
  actionsOf?: (item: Item) => ComponentChildren;
  /** Goes beside the box to search in. */
  children?: ComponentChildren;
}

const PAGE = 40;

/** Levels to choose among, by their shapes or by name. */
export function Gallery<Item extends Card>({
  items,
  onChoose,
  isCurrent,
  noteOf,
  actionsOf,
  children,
}: GalleryProps<Item>) {
  const [sought, setSought] = useState('');
  const [most, setMost] = useState(PAGE);
  const found = items.filter(({ name }) => name.toLowerCase().includes(sought.trim().toLowerCase()));
  return (
    <div class="gallery">
      <div class="strip">
        {children}
        <input
          type="text"
          data-first
          aria-label="Find by name"
          placeholder="Find by name"
          value={sought}
          onInput={(event) => setSought(event.currentTarget.value)}
        />
      </div>
      <div class="scroll">
        <ul>
          {found.slice(0, most).map((item) => (
            <li key={item.key} aria-current={isCurrent?.(item) || undefined}>
              <button type="button" class="card" onClick={() => onChoose(item)}>
                <Thumbnail text={item.text} />
                <span>{item.name}</span>
                {noteOf && <small>{noteOf(item)}</small>}
              </button>
              {actionsOf?.(item)}
            </li>
          ))}
        </ul>
        {found.length === 0 && (
          <p class="lead">{items.length > 0 ? 'No level has that in its name.' : 'There are none.'}</p>
        )}
        {found.length > most && (
          <Button onPress={() => setMost(most + 2 * PAGE)}>
            Show more ({(found.length - most).toLocaleString('en')})
          </Button>
        )}
      </div>
    </div>
  );
}
