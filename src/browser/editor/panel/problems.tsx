import { Icon } from '../../ui/icons';
import { capitalised } from '../../ui/words';
import { useDesk } from '../desk';
import { useEditor } from '../editor';

/** The plan marks them all. */
const MOST_LISTED = 200;

export function ProblemsBadge() {
  const { length } = useEditor().document.problems.value;
  return length > 0 ? <span class="count">{length}</span> : null;
}

export function Problems() {
  const desk = useDesk();
  const { editor } = desk;
  const problems = editor.document.problems.value;
  if (problems.length === 0) {
    return (
      <div class="leaf">
        <p class="verdict sound">
          <Icon name="tick" /> No problems
        </p>
        <p class="lead">The level loads. The Solver tab says whether it can be won.</p>
      </div>
    );
  }
  return (
    <ul class="problems">
      {problems.slice(0, MOST_LISTED).map(({ message, line, at }, index) => (
        <li key={index}>
          <button type="button" onClick={() => (at ? editor.jumpTo(at) : desk.showLine(line ?? 1))}>
            <Icon name="hazard" class="fault" />
            {capitalised(message)}
          </button>
          {line !== undefined && (
            <button type="button" class="line" onClick={() => desk.showLine(line)}>
              line {line}
            </button>
          )}
        </li>
      ))}
      {problems.length > MOST_LISTED && (
        <li class="lead">And {problems.length - MOST_LISTED} more, marked on the plan.</li>
      )}
    </ul>
  );
}
