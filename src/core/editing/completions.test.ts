import { expect, test } from 'vitest';
import { completionsAt } from './completions';

const at = (text) => completionsAt(text.replace('§', ''), text.indexOf('§')).map(({ label }) => label);

test.each([
  ['§', 'map', 'kind'],
  ['name: x\nhe§\nmap: "@"', 'hearts', 'name'],
  ['map: |\n  #@#\nth§', 'theme', 'map'],
  ['Theme: §', 'forge', 'theme'],
  ['weapons: [sword, b§', 'bombs', 'map'],
  ['things:\n  - { kind: ch§', 'chaser', 'at'],
  ['things:\n  - { kind: Hulk, s§ }\n  - { kind: door }', 'size', 'side'],
  ['things:\n  - { kind: hulk }\n  - { at: [1, 1], §, kind: door }', 'locked', 'at'],
  ['things:\n- kind: door\n  si§\nname: x', 'side', 'size'],
  ['things:\n  - k§', 'kind', 'map'],
  ['things:\n  - kind: door\n    open: §', 'true', 'north'],
  ['things:\n  - { kind: door, id: gate }\n  - { kind: lever, opens: [§] }', 'gate', 'door'],
  ['legend:\n  R: { kind: roach, facing: §}', 'northeast', 'roach'],
  ['legend:\n  c: [{ kind: crate }, { kind: §}]', 'plate', 'id'],
  ['tests:\n  - moves: e\n    expect:\n      s§', 'status', 'moves'],
  ['tests:\n  - expect: { status: §}', 'won', 'turn'],
])('%j offers %s, and not %s', (text, wanted, unwanted) => {
  expect(at(text)).toContain(wanted);
  expect(at(text)).not.toContain(unwanted);
});

test.each([
  'map: |\n  #c§#\n',
  '# he§',
  'name: x # he§',
  'intro: "he§"',
  'name: he§',
  'things:\n  - { kind: door, at: [§] }',
])('%j offers nothing', (text) => expect(at(text)).toEqual([]));
