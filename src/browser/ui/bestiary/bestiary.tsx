import './bestiary.css';
import { useMemo, useRef, useState } from 'preact/hooks';
import { counted } from '../../../core/content/counted';
import { CREATURES, type CreatureName } from '../../../core/content/creatures';
import { LORE } from '../../../core/content/lore';
import { MAX_HEARTS } from '../../../core/formats/limits';
import { Icon } from '../icons';
import { Page } from '../menus/menu';
import { useShell } from '../shell';
import { capitalised } from '../words';
import { DiagramPlayer } from './diagram';
import { type Diagram, diagramOf, figuresOf } from './entries';
import { Turntable } from './turntable';

const FIRST_YAW = 25;
const DEGREES_PER_PRESS = 30;

function Figures({ diagram }: { diagram: Diagram }) {
  const { health, damage, size, cells } = figuresOf(diagram);
  const rows = {
    Health: Number.isFinite(health) ? health : 'Endless',
    Damage: damage === 0 ? 'None' : damage >= MAX_HEARTS ? 'Deadly' : counted(damage, 'heart'),
    Size: cells ? `Up to ${cells} cells` : `${size} × ${size}`,
  };
  return (
    <dl>
      {Object.entries(rows).map(([figure, value]) => (
        <div key={figure}>
          <dt>{figure}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  );
}

function Entry({ name }: { name: CreatureName }) {
  const diagram = useMemo(() => diagramOf(name), [name]);
  return (
    <article>
      <h2>{capitalised(name)}</h2>
      <p>{LORE[name].join(' ')}</p>
      <Figures diagram={diagram} />
      <DiagramPlayer diagram={diagram} />
    </article>
  );
}

export function Bestiary({ onBack }: { onBack: () => void }) {
  const { met } = useShell();
  const known = CREATURES.map(({ name }) => name).filter((name) => met.value.includes(name));
  const [open, setOpen] = useState<CreatureName | undefined>(known[0]);
  const yaw = useRef(FIRST_YAW);
  const turn = (way: number): void => {
    yaw.current -= way * DEGREES_PER_PRESS;
  };
  return (
    <Page heading="Bestiary" class="bestiary" onBack={onBack} onSideways={turn}>
      <div class="columns">
        <ul aria-label="Creatures">
          {CREATURES.map(({ name }) => (
            <li key={name}>
              {known.includes(name) ? (
                <button
                  type="button"
                  class="choice"
                  aria-current={name === open}
                  onFocus={() => setOpen(name)}
                  onClick={() => setOpen(name)}
                >
                  <Icon name={name} />
                  {capitalised(name)}
                </button>
              ) : (
                <span class="blank" role="img" aria-label="Not yet met" />
              )}
            </li>
          ))}
        </ul>
        {open ? (
          <>
            <Turntable name={open} yaw={yaw} />
            <Entry name={open} />
          </>
        ) : (
          <p class="lead">These pages are blank. Each creature that you meet fills one.</p>
        )}
      </div>
      <em class="tally">
        {known.length} of {CREATURES.length} kinds met
      </em>
    </Page>
  );
}
