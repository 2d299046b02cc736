import { expect, test } from 'vitest';
import { roman } from './words';

test('levels are numbered as a mason would cut them', () => {
  expect([1, 4, 9, 14, 29, 39, 40].map(roman)).toEqual(['I', 'IV', 'IX', 'XIV', 'XXIX', 'XXXIX', 'XL']);
});
