import { withExpectation, withTest } from '../../../core/editing/entries';
import { playMoves } from '../../../core/play/scenario';
import { testOf } from '../../../core/play/test-entry';
import type { Command } from '../../../core/sim/command';
import type { Editor, PlayThrough } from '../editor';
import type { Examiner } from '../solver/examiner';

/** Makes tests, and proofs, of what the author has played. */
export class Recorder {
  constructor(
    private readonly editor: Editor,
    private readonly examiner: Examiner,
  ) {
    editor.played.subscribe((played) => played && this.hear(played));
    editor.document.loads.subscribe(() => {
      editor.played.value = undefined;
    });
  }

  record(): void {
    this.editor.playFromStart(true);
  }

  keep(commands: readonly Command[]): void {
    const { document, played, tab } = this.editor;
    const test = this.testFor(commands);
    if (!test) return;
    document.replace(withTest(document.text.value, test));
    played.value = undefined;
    tab.value = 'Tests';
    this.editor.tell(`Added the test “${test.name}”`);
  }

  /** Has a test expect what its moves now lead to. */
  accept(index: number): void {
    const { document } = this.editor;
    const test = this.testFor(document.file.value?.tests[index]?.moves ?? []);
    if (test) document.replace(withExpectation(document.text.value, index, test.expect));
  }

  private testFor(commands: readonly Command[]) {
    const level = this.editor.document.file.value?.level;
    return level && testOf(playMoves(level, commands).state, commands);
  }

  private hear({ commands, status, isFromStart, isRecorded }: PlayThrough): void {
    if (!isFromStart) return;
    if (status === 'won') this.examiner.follow(commands);
    if (isRecorded && commands.length > 0) this.keep(commands);
  }
}
