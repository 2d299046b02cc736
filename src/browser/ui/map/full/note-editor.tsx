import { useState } from 'preact/hooks';
import { NOTE_LENGTH } from '../../../../core/view/knowledge';
import { useInput } from '../../keys';
import { Choice, Menu } from '../../menus/menu';
import type { Automap } from './automap';

const WORDS = ['Danger', 'Come back', 'Treasure', 'Dead end', 'Secret?'];
const LETTERS = [...'abcdefghijklmnopqrstuvwxyz0123456789?! '];

/** A gamepad writes with the ready words, and with a wheel of letters that left and right turn. */
export function NoteEditor({ map, onDone }: { map: Automap; onDone: () => void }) {
  const [cell] = useState(map.spot);
  const { knowledge } = map.game.view;
  const [text, setText] = useState(knowledge.notes.get(cell) ?? '');
  const isPad = useInput().isPadInUse;
  const [turned, setTurned] = useState(0);
  const letterAt = (offset: number): string => LETTERS.at((turned + offset) % LETTERS.length) ?? '';
  const shown = (offset: number): string => letterAt(offset).replace(' ', '_');
  const add = (more: string): void => setText((before) => (before + more).slice(0, NOTE_LENGTH));
  const turnWheel = (way: number): void => setTurned((before) => before + way);
  const finish = (note: string): void => {
    knowledge.write(cell, note);
    onDone();
  };
  return (
    <dialog open class="veil" aria-label="Note">
      <Menu class="page framed note-editor" onBack={onDone} onSideways={isPad ? turnWheel : undefined}>
        <h1>A note on the map</h1>
        <input
          type="text"
          aria-label="Note"
          value={text}
          maxLength={NOTE_LENGTH}
          autocomplete="off"
          onInput={({ currentTarget }) => setText(currentTarget.value)}
          onKeyDown={(event) => {
            if (event.key !== 'Enter' || event.isComposing || event.repeat) return;
            event.preventDefault();
            finish(event.currentTarget.value);
          }}
        />
        <div class="row words">
          {WORDS.map((word) => (
            <Choice key={word} onChoose={() => add(/\S$/.test(text) ? ` ${word}` : word)}>
              {word}
            </Choice>
          ))}
        </div>
        {isPad && (
          <div class="row words">
            <Choice onChoose={() => add(letterAt(0))}>
              Write <em>‹ {[-2, -1].map(shown).join(' ')}</em> <kbd>{shown(0)}</kbd>{' '}
              <em>{[1, 2].map(shown).join(' ')} ›</em>
            </Choice>
            <Choice onChoose={() => setText([...text].slice(0, -1).join(''))}>Rub out a letter</Choice>
          </div>
        )}
        <div class="row">
          {knowledge.notes.has(cell) && <Choice onChoose={() => finish('')}>Delete</Choice>}
          <Choice onChoose={onDone}>Cancel</Choice>
          <Choice onChoose={() => finish(text)}>Save</Choice>
        </div>
      </Menu>
    </dialog>
  );
}
