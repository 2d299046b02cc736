import { ICONS, Icon, Outline } from '../icons';
import { useShell } from '../shell';
import { score } from '../words';
import { EMBLEMS } from './emblems';
import { type Room, SECTION } from './route';
import type { Standing } from './standings';

const percent = (part: number, whole: number): string => `${(100 * part) / whole}%`;

function Record({ standing: { state, best, par, found, relics } }: { standing: Standing }) {
  return (
    <span class="record">
      {state === 'par' && (
        <span role="img" aria-label="Won in par">
          <Icon name="laurels" />
        </span>
      )}
      {state === 'won' && (
        <span role="img" aria-label="Won">
          <Icon name="tick" />
        </span>
      )}
      {best === undefined ? `par ${par}` : score(best, par)}
      {relics > 0 && (
        <span role="img" aria-label={`Relics: ${found} of ${relics}`}>
          {Array.from({ length: relics }, (_, relic) => (
            <Icon key={relic} name="relic" class={relic < found ? '' : 'unfound'} />
          ))}
        </span>
      )}
    </span>
  );
}

/** A level on the map: a button that lies over its room. */
export function Station({ standing, room, isCurrent }: { standing: Standing; room: Room; isCurrent: boolean }) {
  const shell = useShell();
  const { state, place, name, title } = standing;
  const isLocked = state === 'locked';
  return (
    <li style={{ left: percent(room.x, SECTION.width), top: percent(room.y, SECTION.height) }}>
      <button
        type="button"
        class={`station ${state}`}
        disabled={isLocked}
        aria-label={isLocked ? `${place + 1} Not yet reached` : undefined}
        data-first={isCurrent || undefined}
        data-gallery={room.gallery}
        onClick={() => shell.start(place)}
      >
        <Outline path={isLocked ? ICONS.padlock : EMBLEMS[name]} class="emblem" />
        <span class="name">
          <span class="numeral">{place + 1}</span> {!isLocked && title}
        </span>
        {!isLocked && <Record standing={standing} />}
      </button>
    </li>
  );
}
