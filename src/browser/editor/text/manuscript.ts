import { acceptCompletion, closeBrackets, closeBracketsKeymap } from '@codemirror/autocomplete';
import { defaultKeymap, indentWithTab } from '@codemirror/commands';
import { yaml } from '@codemirror/lang-yaml';
import { bracketMatching } from '@codemirror/language';
import { type Diagnostic, lintGutter, nextDiagnostic, setDiagnostics } from '@codemirror/lint';
import { diff } from '@codemirror/merge';
import { search, searchKeymap } from '@codemirror/search';
import { Annotation, EditorState, type Extension, type Text } from '@codemirror/state';
import {
  drawSelection,
  EditorView,
  highlightActiveLine,
  highlightActiveLineGutter,
  highlightSpecialChars,
  keymap,
  lineNumbers,
  type ViewUpdate,
} from '@codemirror/view';
import { effect, untracked } from '@preact/signals';
import type { Problem } from '../../../core/editing/review';
import type { Drafting } from '../drafts/drafting';
import type { Editor } from '../editor';
import { completion } from './completion';
import { Courier } from './courier';
import { cellAt, mapRows } from './map-rows';
import { THEME } from './theme';

const DIFF_LIMITS = { scanLimit: 2000, timeout: 20 };
const FROM_DOCUMENT = Annotation.define<true>();

function diagnosticOf({ message, line = 1 }: Problem, doc: Text): Diagnostic {
  const { from, to, text } = doc.line(Math.min(line, doc.lines));
  return { from: from + Math.max(0, text.search(/\S/)), to, message, severity: 'error' };
}

/** The level's text in CodeMirror. It has no history of its own, and outlives its pane, so the cursor stays put. */
export class Manuscript {
  private readonly view = new EditorView();
  private shown = { loads: -1, text: '' };
  private readonly courier;

  constructor(
    private readonly editor: Editor,
    drafting: Drafting,
  ) {
    this.courier = new Courier(editor.document, drafting);
  }

  /** Keeps in step with the document until the result is called. */
  mount(parent: HTMLElement): () => void {
    parent.append(this.view.dom);
    const { document } = this.editor;
    const stop = effect(() => {
      const [loads, text, problems] = [document.loads.value, document.text.value, document.problems.value];
      // CodeMirror takes no change while it is telling of one.
      queueMicrotask(() => this.mark(problems));
      untracked(() => this.show(loads, text));
    });
    this.view.dispatch({ scrollIntoView: true });
    return () => {
      this.courier.endBurst();
      stop();
      this.view.dom.remove();
    };
  }

  goTo(line: number): void {
    const { doc } = this.view.state;
    const { to } = doc.line(Math.min(line, doc.lines));
    this.view.dispatch({ selection: { anchor: to }, effects: EditorView.scrollIntoView(to, { y: 'center' }) });
    this.view.focus();
  }

  private mark(problems: readonly Problem[]): void {
    const { state } = this.view;
    this.view.dispatch(
      setDiagnostics(
        state,
        problems.map((problem) => diagnosticOf(problem, state.doc)),
      ),
    );
  }

  private show(loads: number, text: string): void {
    const { view, shown } = this;
    if (this.courier.isWaiting && loads === shown.loads) return;
    this.shown = { loads, text };
    if (loads !== shown.loads) view.setState(EditorState.create({ doc: text, extensions: this.extensions() }));
    if (loads !== shown.loads || text === shown.text) return;
    const spans = diff(shown.text, text, DIFF_LIMITS);
    const changes = spans.map(({ fromA, toA, fromB, toB }) => ({
      from: fromA,
      to: toA,
      insert: text.slice(fromB, toB),
    }));
    // With the keys here it is an undo or a redo, which should be seen.
    const follow = view.hasFocus && { selection: { anchor: spans[spans.length - 1].toB }, scrollIntoView: true };
    view.dispatch({ changes, annotations: FROM_DOCUMENT.of(true), ...follow });
  }

  private hear({ docChanged, selectionSet, state, transactions }: ViewUpdate): void {
    if (transactions.some((transaction) => transaction.annotation(FROM_DOCUMENT))) return;
    if (docChanged) {
      const isTyped = transactions.every(
        (each) => each.isUserEvent('input.type') || each.isUserEvent('delete.backward'),
      );
      this.shown.text = state.doc.toString();
      this.courier.carry(this.shown.text, isTyped);
    } else if (selectionSet) this.courier.endBurst();
    const cell = selectionSet && cellAt(state);
    const { width, rows } = this.editor.plan;
    if (cell && cell[0] < width && cell[1] < rows.length) this.editor.jumpTo(cell);
  }

  private extensions(): Extension {
    const { document } = this.editor;
    const always = (act: () => void) => (): boolean => {
      act();
      return true;
    };
    const [undo, redo] = [always(() => document.undo()), always(() => document.redo())];
    const leave = always(() =>
      this.view.dom.closest('.panel')?.querySelector<HTMLElement>('[aria-selected=true]')?.focus(),
    );
    return [
      [lineNumbers(), lintGutter(), highlightActiveLine(), highlightActiveLineGutter(), highlightSpecialChars()],
      [drawSelection(), bracketMatching(), closeBrackets(), search({ top: true }), yaml(), mapRows, THEME],
      EditorView.lineWrapping,
      completion(this.editor.packs),
      keymap.of([
        { key: 'Mod-z', run: undo },
        { key: 'Mod-y', run: redo },
        { key: 'Mod-Shift-z', run: redo },
        { key: 'Tab', run: acceptCompletion },
        { key: 'F8', run: nextDiagnostic },
        indentWithTab,
        ...closeBracketsKeymap,
        ...searchKeymap,
        ...defaultKeymap,
        { key: 'Escape', run: leave },
      ]),
      // Whatever the author does next must find the document up to date.
      EditorView.domEventObservers({
        blur: () => this.courier.endBurst(),
        keydown: ({ ctrlKey, metaKey, key }) =>
          ctrlKey || metaKey || /^F\d/.test(key) ? this.courier.endBurst() : undefined,
      }),
      EditorView.domEventHandlers({
        beforeinput: ({ inputType }) =>
          (inputType === 'historyUndo' && undo()) || (inputType === 'historyRedo' && redo()),
      }),
      EditorView.contentAttributes.of({ 'aria-label': 'The level’s text', tabindex: '0' }),
      EditorView.updateListener.of((update) => this.hear(update)),
    ];
  }
}
