import { expect, test } from 'vitest';
import { roman, shown, shownName } from './words';

test('levels are numbered as a mason would cut them', () => {
  expect([1, 4, 9, 14, 29, 39, 40].map(roman)).toEqual(['I', 'IV', 'IX', 'XIV', 'XXIX', 'XXXIX', 'XL']);
});

test('other people’s words cannot turn themselves round or fill the page', () => {
  expect(shown('a\u202eb\u001b[2J\u2067')).toBe('a\\u202eb\\u001b[2J\\u2067');
  expect(shown('<b>two\nlines</b> שלום\u200f')).toBe('<b>two\nlines</b> שלום\u200f');
  expect(shownName('x'.repeat(1e6))).toBe(`${'x'.repeat(100)}…`);
});
