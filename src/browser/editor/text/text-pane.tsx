import { useEffect, useRef, useState } from 'preact/hooks';
import { useDesk } from '../desk';
import type { Manuscript } from './manuscript';

export function TextPane() {
  const desk = useDesk();
  const frame = useRef<HTMLDivElement>(null);
  const [manuscript, setManuscript] = useState<Manuscript>();
  const [hasFailed, setFailed] = useState(false);
  const line = desk.wantedLine.value;
  useEffect(() => void desk.manuscript().then(setManuscript, () => setFailed(true)), [desk]);
  useEffect(() => (frame.current ? manuscript?.mount(frame.current) : undefined), [manuscript]);
  useEffect(() => {
    if (line === undefined || !manuscript) return;
    manuscript.goTo(line);
    desk.wantedLine.value = undefined;
  }, [desk, manuscript, line]);
  const [problem] = desk.editor.document.problems.value;
  return (
    <div class="text-pane">
      <div ref={frame}>
        {hasFailed && <p class="leaf fault">The text pane could not be fetched. Reload the page.</p>}
      </div>
      {problem ? (
        <button type="button" class="fault" onClick={() => desk.showLine(problem.line ?? 1)}>
          {problem.line !== undefined && `Line ${problem.line}: `}
          {problem.message}
        </button>
      ) : (
        <p>
          <kbd>Ctrl</kbd> <kbd>Space</kbd> suggests · <kbd>Ctrl</kbd> <kbd>F</kbd> finds · <kbd>Esc</kbd> leaves
        </p>
      )}
    </div>
  );
}
