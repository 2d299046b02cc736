import { HighlightStyle, syntaxHighlighting } from '@codemirror/language';
import { EditorView } from '@codemirror/view';
import { tags } from '@lezer/highlight';

const SERIF = '500 1rem / 1.3 "EB Garamond", serif';
const RAISED = { background: '#241b14', color: 'var(--bone)', border: '0.07rem solid var(--tarnish)' };
const SELECTED = '#6b4f1d99';

const FRAME = {
  '&': { height: '100%', background: '#100d0b', color: 'var(--bone)', fontSize: '0.9rem', userSelect: 'text' },
  '&.cm-focused': { outline: '0.07rem solid var(--tarnish)', outlineOffset: '-0.07rem' },
  '.cm-scroller': {
    fontFamily: 'ui-monospace, Menlo, Consolas, "DejaVu Sans Mono", monospace',
    lineHeight: '1.45',
    scrollbarWidth: 'thin',
  },
  '.cm-content:focus-visible': { outline: 'none' },
  // A wide map scrolls sideways, and the other lines still wrap at the pane's edge.
  '.cm-content': { minWidth: '0' },
  '.cm-line': { paddingLeft: 'calc(6ch + 0.4rem)', textIndent: '-6ch' },
  '.cm-map-row': { letterSpacing: '0.45em', lineHeight: '1.15', whiteSpace: 'pre' },
  '.cm-gutters': { background: 'var(--stone)', color: '#a08f72', border: 'none' },
  '.cm-gutterElement': { lineHeight: '1.3' },
  '.cm-activeLine, .cm-activeLineGutter': { background: '#f0bd5e12' },
  '.cm-cursor': { borderLeft: '0.12rem solid var(--brass)' },
  '.cm-selectionBackground, &.cm-focused > .cm-scroller > .cm-selectionLayer .cm-selectionBackground': {
    background: SELECTED,
  },
  '&.cm-focused .cm-matchingBracket, .cm-searchMatch': { background: '#7fe3f230' },
  '.cm-searchMatch-selected': { background: SELECTED, outline: '0.07rem solid var(--brass)' },
  '.cm-tooltip': { ...RAISED, font: SERIF },
  '.cm-tooltip.cm-tooltip-autocomplete > ul': { fontFamily: 'inherit', maxHeight: '14rem', scrollbarWidth: 'thin' },
  '.cm-tooltip.cm-tooltip-autocomplete > ul > li': { padding: '0.15rem 0.6rem' },
  '.cm-tooltip-autocomplete ul li[aria-selected]': { background: '#4d3919', color: 'var(--brass)' },
  '.cm-tooltip.cm-completionInfo': {
    maxWidth: '16rem',
    padding: '0.3rem 0.6rem',
    color: 'var(--faded)',
    whiteSpace: 'normal',
  },
  '.cm-diagnostic': { maxWidth: '26rem' },
  '.cm-diagnostic-error': { borderLeftColor: 'var(--blood)' },
  '.cm-gutter-lint': { width: '0.9rem' },
  '.cm-lint-marker-error': {
    content: 'normal',
    width: '0.45rem',
    height: '0.45rem',
    marginTop: '0.25rem',
    background: 'var(--blood)',
    rotate: '45deg',
  },
  '.cm-panels': { background: 'var(--stone)', color: 'var(--faded)', font: SERIF },
  '.cm-panels-top': { borderBottom: 'var(--line)' },
  '.cm-textfield': { ...RAISED, background: 'var(--night)', font: SERIF, cursor: 'text' },
  '.cm-button, .cm-button:active': {
    ...RAISED,
    border: 'var(--line)',
    borderRadius: '0.2rem',
    font: SERIF,
    padding: '0.1rem 0.5rem',
  },
  '.cm-panel.cm-search label': { fontSize: '0.95rem' },
  '.cm-panel.cm-search [type=checkbox]': {
    ...RAISED,
    width: '0.75rem',
    height: '0.75rem',
    '&:checked': { background: 'var(--brass)' },
  },
};

const SYNTAX = HighlightStyle.define([
  { tag: tags.definition(tags.propertyName), color: 'var(--brass)' },
  { tag: tags.comment, color: '#9fb08c', fontStyle: 'italic' },
  {
    tag: [tags.separator, tags.punctuation, tags.squareBracket, tags.brace, tags.special(tags.string)],
    color: '#a08f72',
  },
  { tag: [tags.labelName, tags.typeName], color: 'var(--intent)' },
]);

export const THEME = [EditorView.theme(FRAME, { dark: true }), syntaxHighlighting(SYNTAX)];
