import { type EditorState, RangeSetBuilder, StateField } from '@codemirror/state';
import { Decoration, EditorView } from '@codemirror/view';
import { type MapBlock, mapBlockOf } from '../../../core/editing/map-block';
import type { Point } from '../../../core/sim/grid';

const ROW = Decoration.line({ class: 'cm-map-row' });

const block = StateField.define<MapBlock>({
  create: ({ doc }) => mapBlockOf(doc.iterLines()),
  update: (old, { docChanged, newDoc }) => (docChanged ? mapBlockOf(newDoc.iterLines()) : old),
});

/** Marks the rows of the map, which the theme spaces out and does not wrap. */
export const mapRows = [
  block,
  EditorView.decorations.compute([block], (state) => {
    const { first, last } = state.field(block);
    const rows = new RangeSetBuilder<Decoration>();
    for (let number = first; number <= last; number++) {
      const { from } = state.doc.line(number);
      rows.add(from, from, ROW);
    }
    return rows.finish();
  }),
];

/** The cell that the cursor is before in the map, or that its line names. */
export function cellAt(state: EditorState): Point | undefined {
  const { first, last, margin } = state.field(block);
  const { head } = state.selection.main;
  const { number, from, text } = state.doc.lineAt(head);
  if (number >= first && number <= last)
    return [Math.max(0, Math.min(head - from, text.length - 1) - margin), number - first];
  const named = /\bat: *\[ *(\d+) *, *(\d+) *\]/i.exec(text);
  return named ? [Number(named[1]), Number(named[2])] : undefined;
}
