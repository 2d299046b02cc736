import { thingsOn } from '../../../core/editing/finding';
import { glyphAt, isOn } from '../../../core/editing/plan';
import { isAt } from '../../../core/editing/thing';
import { capitalised } from '../../ui/words';
import { swatchOf } from '../palette/brushes';
import { useHand } from '../tools/hand';
import { TOOLS } from '../tools/tools';

/** What the hand waits for, or else the latest word from the editor. */
export function Notice() {
  const { editor, gesture } = useHand();
  const notice = editor.notice.value;
  const lasting =
    gesture.value?.prompt ??
    (editor.document.reading.value.plan ? undefined : 'The text has a fault: this is the last plan that it gave');
  const forget = (): void => {
    editor.notice.value = undefined;
  };
  return (
    <div class="word" role="status">
      {lasting && (
        <p>
          {lasting}
          {gesture.value && <kbd>Esc</kbd>}
        </p>
      )}
      {notice && (
        <p key={notice} class="passes" onAnimationEnd={forget}>
          {notice.text}
        </p>
      )}
    </div>
  );
}

/** What is under the cursor, and what the tool does. */
export function Status() {
  const { editor, tool, brush } = useHand();
  const { plan, catalogue } = editor;
  const at = editor.cursor.value;
  const here = isOn(plan, at) ? [...thingsOn(plan, catalogue, at), { glyph: glyphAt(plan, at) }] : [];
  const problem = editor.document.problems.value.find((each) => each.at && isAt(each.at, at));
  const { title, hint, draws } = TOOLS[tool.value];
  const swatch = swatchOf(brush.value, catalogue);
  return (
    <div class="status">
      <p>
        <b>{draws ? `${title}: ${swatch.title}` : title}</b> {draws && tool.value === 'paint' ? swatch.about : hint}
      </p>
      <p aria-live="polite" aria-atomic="true">
        <b>{at.join(', ')}</b>{' '}
        {problem ? (
          <span class="fault">{capitalised(problem.message)}</span>
        ) : (
          here.map((each) => swatchOf(each, catalogue).title).join(' · ') || 'Off the map'
        )}
      </p>
    </div>
  );
}
