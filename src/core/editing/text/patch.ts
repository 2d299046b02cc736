import { type Data, isList, isMapping, isSame, type Mapping, printed } from './data';
import { type Entry, outlineOf, REST_OF_LINE, type Span, skip } from './outline';

const COMMA = /\s*,/y;

/**
 * Changes a level's text no more than it must to hold other data. Lists are matched by index, so an item is taken out
 * by leaving `undefined` in its place.
 */
export function patched(text: string, before: Mapping, after: Mapping, root = outlineOf(text)): string {
  const patch = new Patch(text, root);
  patch.collection(root, before, after);
  return patch.result();
}

/** The mappings in a top-level list or mapping are written one to a line. */
const isRoster = (data: Data): boolean => Object.values(data ?? {}).some((item) => isMapping(item as Data));

class Patch {
  private readonly splices: [from: number, to: number, insert: string][] = [];

  constructor(
    private readonly text: string,
    private readonly root: Span,
  ) {}

  result(): string {
    let done = 0;
    const pieces = this.splices
      .sort((a, b) => a[0] - b[0] || a[1] - b[1])
      .map(([from, to, insert]) => {
        const kept = this.text.slice(done, from);
        done = Math.max(done, to);
        return kept + insert;
      });
    return pieces.join('') + this.text.slice(done);
  }

  collection(span: Span, before: Mapping, after: Mapping): void {
    const isGone = ({ key }: Entry): boolean => before[key] !== undefined && after[key] === undefined;
    const written = new Set(span.entries.map(({ key }) => String(key)));
    const added = Object.keys(after).filter((key) => !written.has(key) && !isSame(before[key], after[key]));
    const news = added.filter((key) => after[key] !== undefined);
    for (const entry of span.entries) if (!isGone(entry)) this.value(span, entry, before[entry.key], after[entry.key]);
    if (span.isFlow) {
      const print = (key: string) => (span.kind === 'list' ? '' : `${printed(key)}: `) + printed(after[key]);
      this.inBrackets(span, isGone, news.map(print));
      return;
    }
    for (const key of news) this.addLine(span, key, after[key]);
    const firstKept = span.entries.findIndex((entry) => !isGone(entry));
    span.entries.forEach((entry, index) => {
      // A line takes with it the break after it or, if it may be the file's last, the one before.
      const from = this.lineStart(entry.start) - Number(index > firstKept);
      if (isGone(entry)) this.splices.push([from, this.lineEnd(entry.value.end) + Number(index < firstKept), '']);
    });
  }

  private value(parent: Span, { start, lead, value: span }: Entry, before: Data, after: Data): void {
    if (isSame(before, after)) return;
    const isAlike = span.kind === 'list' ? isList(after) : span.kind === 'mapping' && isMapping(after);
    const stays = ({ key }: Entry): boolean => (after as Mapping)[key] !== undefined || key === '<<';
    // A first key that shares its line with a dash cannot go by itself.
    const isLed = !span.isFlow && span.kind === 'mapping' && parent.kind === 'list';
    if (isAlike && (isLed ? stays(span.entries[0]) : span.entries.some(stays))) {
      this.collection(span, before as Mapping, after as Mapping);
    } else if (span.kind === 'block text' && typeof after === 'string' && after.endsWith('\n')) {
      this.rows(span, start, after);
    } else if (parent === this.root && !parent.isFlow && isRoster(after)) {
      const isInline = this.lineEnd(lead) >= span.end;
      const end = this.lineEnd(span.end);
      const indent = this.indentOf(isInline ? start : span.start) + (isInline ? '  ' : '');
      this.splices.push(isInline ? [lead, span.end, ''] : [this.lineEnd(lead), end, '']);
      this.splices.push([end, end, itemLines(after, indent)]);
    } else if (span.kind !== 'block text' && span.end > span.start && (span.isFlow || span.kind === 'scalar')) {
      this.splices.push([span.start, span.end, printed(after)]);
    } else {
      const colon = parent.kind === 'mapping' && this.text[lead - 1] !== ':' ? ':' : '';
      const comment = this.lineEnd(lead) < span.end && /\s+#.*/.exec(this.text.slice(lead, this.lineEnd(lead)))?.[0];
      this.splices.push([lead, span.end, `${colon} ${printed(after)}${comment || ''}`]);
    }
  }

  /** A `|` block keeps its heading and its margin, and each row that is the same. */
  private rows({ start, end }: Span, keyStart: number, text: string): void {
    const isEmpty = end < start;
    const old = isEmpty ? [] : this.text.slice(start, end).split('\n');
    const stated = /[|>][+-]?(\d)/.exec(this.text.slice(keyStart, start).split('#')[0])?.[1];
    const found = stated ? undefined : old.map((row) => /^ *(?=\S)/.exec(row)?.[0]).find((each) => each !== undefined);
    const margin = found ?? this.indentOf(keyStart) + ' '.repeat(Number(stated ?? 2));
    const rows = text.slice(0, -1).split('\n');
    const lines = rows.map((row, y) => (old[y]?.slice(margin.length).trimEnd() === row ? old[y] : row && margin + row));
    this.splices.push([Math.min(start, end), end, (isEmpty ? '\n' : '') + lines.join('\n')]);
  }

  private addLine(span: Span, key: string, value: Data): void {
    const { entries } = span;
    const indent = this.indentOf(entries[0].start);
    const roster = span === this.root && isRoster(value) && itemLines(value, `${indent}  `);
    const line = span.kind === 'list' ? `- ${printed(value)}` : `${printed(key)}:${roster || ` ${printed(value)}`}`;
    // A level's short keys are read before its map.
    const isShort = span === this.root && !roster && key !== 'solution';
    const map = isShort ? entries.findIndex((entry) => /^map$/i.test(`${entry.key}`)) : -1;
    const end = this.lineEnd((entries[map - 1] ?? entries[entries.length - 1]).value.end);
    if (map === 0) this.splices.push([entries[0].start, entries[0].start, `${line}\n${indent}`]);
    else this.splices.push([end, end, `\n${indent}${line}`]);
  }

  private inBrackets({ entries }: Span, isGone: (entry: Entry) => boolean, news: readonly string[]): void {
    const lastKept = entries.findLastIndex((entry) => !isGone(entry));
    entries.slice(0, lastKept).forEach((entry, index) => {
      if (isGone(entry)) this.splices.push([entry.start, entries[index + 1].start, '']);
    });
    const [kept, firstGone] = [entries[lastKept], entries[lastKept + 1]];
    const { end } = entries[entries.length - 1].value;
    const isOnOwnLine = this.text.slice(this.lineStart(kept.start), kept.start).trim() === '';
    const comma = isOnOwnLine ? `,\n${this.indentOf(kept.start)}` : ', ';
    if (firstGone && this.text.slice(kept.value.end, firstGone.start).includes('#')) {
      this.splices.push([firstGone.start, skip(COMMA, this.text, end), news.join(comma)]);
    } else this.splices.push([kept.value.end, end, news.map((each) => comma + each).join('')]);
  }

  private lineStart(offset: number): number {
    return this.text.lastIndexOf('\n', offset - 1) + 1;
  }

  private lineEnd(offset: number): number {
    return skip(REST_OF_LINE, this.text, offset);
  }

  private indentOf(offset: number): string {
    return ' '.repeat(offset - this.lineStart(offset));
  }
}

const itemLines = (items: Data, indent: string): string =>
  Object.entries(items as Mapping)
    .filter(([, item]) => item !== undefined)
    .map(([key, item]) => `\n${indent}${isList(items) ? '-' : `${printed(key)}:`} ${printed(item)}`)
    .join('');
