import { counted } from '../../../core/content/counted';
import { lineOfTest, withoutTest } from '../../../core/editing/entries';
import type { TestResult } from '../../../core/play/study/checks';
import { Icon } from '../../ui/icons';
import { turns } from '../../ui/words';
import { Button } from '../controls';
import { useDesk } from '../desk';

const failing = (tests: readonly TestResult[]): number => tests.filter(({ faults }) => faults.length > 0).length;

function Row({ test: { name, faults }, index }: { test: TestResult; index: number }) {
  const desk = useDesk();
  const { document } = desk.editor;
  const isChosen = desk.overlays.test.value === index;
  // Results of an older text may be of other tests.
  const isOld = !desk.examiner.report.value.checks;
  const choose = (): void => {
    desk.overlays.test.value = isChosen ? undefined : index;
  };
  return (
    <li>
      <button type="button" aria-expanded={isChosen} onClick={choose}>
        <Icon name={faults.length > 0 ? 'hazard' : 'tick'} class={faults.length > 0 ? 'fault' : 'sound'} />
        <span>{name}</span>
        <small>{faults.length > 0 ? 'fails' : 'passes'}</small>
      </button>
      {faults.map((fault) => (
        <p key={fault} class="fault">
          {fault}
        </p>
      ))}
      {isChosen && (
        <div class="strip">
          <Button isDisabled={isOld} onPress={() => desk.showLine(lineOfTest(document.text.value, index))}>
            Edit
          </Button>
          {faults.length > 0 && (
            <Button isDisabled={isOld} onPress={() => desk.recorder.accept(index)}>
              Expect this instead
            </Button>
          )}
          <Button isDisabled={isOld} onPress={() => document.replace(withoutTest(document.text.value, index))}>
            Delete
          </Button>
        </div>
      )}
    </li>
  );
}

export function TestsPane() {
  const { editor, examiner, recorder } = useDesk();
  if (!editor.document.file.value) return <p class="leaf lead">The tests wait until the problems are mended.</p>;
  const tests = examiner.checks.value?.tests ?? [];
  const played = editor.played.value;
  return (
    <div class="leaf">
      <section>
        <p class="lead">
          Play from the start and come back. The test then checks, after each edit, that those moves still end the same
          way.
        </p>
        <div class="strip">
          <Button isPrimary onPress={() => recorder.record()}>
            Record a test
          </Button>
          {played?.isFromStart && played.commands.length > 0 && (
            <Button onPress={() => recorder.keep(played.commands)}>
              Keep my last play ({turns(played.commands.length)})
            </Button>
          )}
        </div>
      </section>
      {tests.length > 0 && (
        <section>
          <h2 aria-live="polite">
            {counted(tests.length, 'test')}, {failing(tests) || 'none'} failing
          </h2>
          <ul class="tests">
            {tests.map((test, index) => (
              <Row key={index} test={test} index={index} />
            ))}
          </ul>
        </section>
      )}
    </div>
  );
}

export function TestsBadge() {
  const { editor, examiner } = useDesk();
  const tests = (editor.document.file.value && examiner.checks.value?.tests) ?? [];
  if (tests.length === 0) return null;
  return (
    <small class={failing(tests) > 0 ? 'fault' : 'sound'}>
      {tests.length - failing(tests)}/{tests.length}
    </small>
  );
}
