/** Where the rows of a `map: |` block lie, counting lines from 1. With no block, `first` is past `last`. */
export interface MapBlock {
  readonly first: number;
  readonly last: number;
  readonly margin: number;
}

/** Found by eye, so the rest of the text may be in any state. */
export function mapBlockOf(lines: Iterable<string>): MapBlock {
  let [first, last, margin, number] = [Number.POSITIVE_INFINITY, 0, -1, 0];
  for (const line of lines) {
    number++;
    if (number < first) {
      if (/^map\s*:\s*\|/i.test(line)) first = number + 1;
      continue;
    }
    const indent = line.search(/\S/);
    if (indent < 0) continue;
    if (margin < 0) margin = indent;
    if (indent === 0 || indent < margin) break;
    last = number;
  }
  return { first, last, margin };
}
