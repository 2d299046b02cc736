import type { ComponentChildren } from 'preact';
import { useState } from 'preact/hooks';
import { CHAPTERS, type Passage } from '../../../core/content/story';
import { Choice, Menu } from '../menus/menu';
import { useShell } from '../shell';
import { roman } from '../words';
import { BEDS, Mountain } from './mountain';
import { SECTION } from './route';
import { coloursOf, Workings } from './section';
import { inChapter, standingsOf } from './standings';

const SCALE = BEDS.depth / (SECTION.height + 40);

interface LeafProps {
  passage: Passage;
  sky: 'night' | 'dawn';
  onBack: () => void;
  children: ComponentChildren;
}

/** A passage beside the mountain. A chapter's card lights its own bed, and dawn lights them all. */
export function TaleLeaf({ passage, sky, onBack, children }: LeafProps) {
  const { campaign, profile } = useShell();
  const standings = standingsOf(campaign, profile.progress.value);
  const index = (CHAPTERS as readonly Passage[]).indexOf(passage);
  return (
    <div class={`veil tale ${sky}`} style={index < 0 ? undefined : coloursOf(CHAPTERS[index])}>
      <Mountain lit={sky === 'dawn' ? [...CHAPTERS.keys()] : [index]}>
        {CHAPTERS.map((chapter, bed) => (
          <g
            key={chapter.title}
            class={bed === index ? 'next' : undefined}
            transform={`translate(56 ${BEDS.top + bed * BEDS.depth + 8}) scale(${SCALE})`}
          >
            <Workings chapter={chapter} standings={inChapter(standings, bed)} />
          </g>
        ))}
      </Mountain>
      <Menu class="passage" onBack={onBack}>
        {index >= 0 && <p class="numeral">Chapter {roman(index + 1)}</p>}
        <h1>{passage.title}</h1>
        {passage.lines.map((line, order) => (
          <p key={line} class="line" style={{ '--order': order }}>
            {line}
          </p>
        ))}
        {children}
      </Menu>
    </div>
  );
}

/** Passages, one after another. Backing out skips the rest. */
export function Tale({ passages, onDone }: { passages: readonly Passage[]; onDone: () => void }) {
  const [page, turnTo] = useState(0);
  return (
    <TaleLeaf key={page} passage={passages[page]} sky="night" onBack={onDone}>
      <div class="row">
        {page + 1 < passages.length ? (
          <>
            <Choice onChoose={() => turnTo(page + 1)}>Go down</Choice>
            <Choice onChoose={onDone}>Skip</Choice>
          </>
        ) : (
          <Choice onChoose={onDone}>Begin</Choice>
        )}
      </div>
    </TaleLeaf>
  );
}
