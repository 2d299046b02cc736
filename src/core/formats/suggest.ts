import { distance } from 'fastest-levenshtein';
import { quote } from './input-error';

const LONGEST_COMPARED = 32;
const LONGEST_LIST = 16;

/** The end of a message about an unknown word: the nearest known one, or all of them if none is near. */
export function suggest(word: string, known: readonly string[]): string {
  const fold = (text: string): string => text.slice(0, LONGEST_COMPARED).toLowerCase();
  const typed = fold(word);
  let nearest: string | undefined;
  let least = Math.max(typed.length > 2 ? 2 : 0, Math.floor(typed.length / 3)) + 1;
  for (const candidate of known) {
    const edits = distance(typed, fold(candidate));
    if (edits < least) [nearest, least] = [candidate, edits];
  }
  nearest ??= known.find((candidate) => typed !== '' && fold(candidate).startsWith(typed));
  if (nearest !== undefined) return `; did you mean ${quote(nearest)}?`;
  if (known.length === 0) return '';
  const listed = known.slice(0, LONGEST_LIST).map(quote).join(', ');
  return `; expected one of ${listed}${known.length > LONGEST_LIST ? ', …' : ''}`;
}
