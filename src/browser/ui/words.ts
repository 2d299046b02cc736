import { counted } from '../../core/content/counted';
import { printable } from '../../core/formats/input-error';
import type { Pack, Stock } from '../../core/sim/pack';

const NUMERALS = [
  [40, 'XL'],
  [10, 'X'],
  [9, 'IX'],
  [5, 'V'],
  [4, 'IV'],
  [1, 'I'],
] as const;

export function roman(number: number): string {
  const numeral = NUMERALS.find(([value]) => value <= number);
  return numeral ? numeral[1] + roman(number - numeral[0]) : '';
}

export const capitalised = (words: string): string => words.charAt(0).toUpperCase() + words.slice(1);

/** Ivy and spikes take none. */
export const withArticle = (name: string): string =>
  /^(ivy|spikes)$/.test(name) ? name : `${/^[aeiou]/.test(name) ? 'an' : 'a'} ${name}`;

export const turns = (count: number): string => counted(count, 'turn');

function amount(stock: Stock, count: number): string {
  if (stock === 'gold') return `${count} gold`;
  const noun = stock.replace(/s$/, '');
  return count === 1 ? `a ${noun}` : counted(count, noun);
}

/** Such as "a crossbow and 5 bolts". */
export const contents = (pack: Partial<Pack>): string =>
  Object.entries(pack)
    .map(([stock, count]) => amount(stock as Stock, count))
    .join(' and ');

export const score = (taken: number, par?: number): string =>
  par === undefined ? turns(taken) : `${turns(taken)} · par ${par}`;

export const WHEN = new Intl.DateTimeFormat(undefined, { dateStyle: 'medium', timeStyle: 'short' });

/** Controls, and the marks that turn text back to front. Those that right-to-left writing needs are not among them. */
const STEERING = /[^\P{Cc}\s]|[\u202a-\u202e\u2066-\u2069]/gu;
const LONGEST_NAME = 100;

/** Someone else's words, cut to a length that fits, with what would steer them spelt out as in the terminal. */
export const shown = (text: string, longest = 400): string =>
  text.slice(0, longest).replace(STEERING, printable) + (text.length > longest ? '…' : '');

export const shownName = (name: string): string => shown(name, LONGEST_NAME);
