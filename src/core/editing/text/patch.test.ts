import { load } from 'js-yaml';
import { expect, test } from 'vitest';
import { SCHEMA } from '../../formats/yaml-file';
import { patched } from './patch';

const changed = (text, change) => {
  const before = load(text, { schema: SCHEMA });
  return patched(text, before, { ...before, ...change(before) });
};

test.each([
  ['a scalar', 'a: 1 # one\nb: 2\n', () => ({ a: '3' }), 'a: 3 # one\nb: 2\n'],
  ['an empty value', 'a: # one\nb: 2\n', () => ({ a: 'x: y' }), "a: 'x: y' # one\nb: 2\n"],
  ['a first key, gone', 'a: 1\n# two\nb: 2\n', () => ({ a: undefined }), '# two\nb: 2\n'],
  ['two first keys, gone', 'a: 1\nc: 1\nb: 2', () => ({ a: undefined, c: undefined }), 'b: 2'],
  ['a new key, before the map', 'a: 1\n# rooms\nmap: x\n', () => ({ b: '2' }), 'a: 1\nb: 2\n# rooms\nmap: x\n'],
  ['a new list', 'map: x', () => ({ things: [{ k: '1' }] }), 'map: x\nthings:\n  - { k: 1 }'],
  ['an empty list, filled', 't: [] # no\n', () => ({ t: [{ k: '1' }] }), 't: # no\n  - { k: 1 }\n'],
  ['a list, emptied', 't: # all\n  - { k: 1 }\nb: 2\n', () => ({ t: [undefined] }), 't: [] # all\nb: 2\n'],
  [
    'an item, gone',
    't:\n- a # 1\n# 2\n- b\n- c\n',
    () => ({ t: ['a', undefined, 'c', 'd'] }),
    't:\n- a # 1\n# 2\n- c\n- d\n',
  ],
  ['keys in braces', 't: {a: 1,  b: 2, c: 3}', () => ({ t: { b: '2', d: '4' } }), 't: {b: 2, d: 4}'],
  [
    'keys under a dash',
    't:\n  - a: 1 # x\n    b: 2\n',
    () => ({ t: [{ a: '5', c: '3' }] }),
    't:\n  - a: 5 # x\n    c: 3\n',
  ],
  [
    'brackets over lines',
    't: [\n  a, # 1\n  b,\n ]\n',
    () => ({ t: ['a', undefined, 'c'] }),
    't: [\n  a, # 1\n  c\n ]\n',
  ],
  [
    'rows',
    'map: |2 # m\n   .\n  ..  \n\nb: 1\n',
    () => ({ map: ' #\n..\n#\n' }),
    'map: |2 # m\n   #\n  ..  \n  #\n\nb: 1\n',
  ],
  ['folded words', 'a: >\n  x\n  y\nb: 1\n', () => ({ a: 'z' }), 'a: z\nb: 1\n'],
  [
    'a merged key',
    'a: &a { x: 1 }\nb: { <<: *a }\n',
    () => ({ b: { x: '2' } }),
    'a: &a { x: 1 }\nb: { <<: *a, x: 2 }\n',
  ],
])('changes only what it must: %s', (_, text, change, wanted) => {
  expect(changed(text, change)).toBe(wanted);
});
