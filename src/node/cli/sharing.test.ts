import { expect, test } from 'vitest';
import { sandbox } from './testing/sandbox';

const FIRST = '# Mine\nname: First\nmap: |\n  @.>\ntests:\n  - { moves: e, expect: { turn: 1 } }\n';
const SECOND = 'name: Second\nmap: |\n  @#>\ntests:\n  - { name: walled, moves: e, expect: { turn: 1 } }\n';
const CAMPAIGN = `campaign: Two\n---\n${FIRST}---\n${SECOND}`;
const FILES = { 'levels/2.yaml': FIRST, 'levels/10.yaml': SECOND, 'two.yaml': CAMPAIGN, 'game/index.html': '</head>' };

test('bundle prints levels as a campaign, or nothing if one has a fault', async () => {
  const { command, write } = sandbox(FILES);
  expect(await command('bundle', '$/levels', '--name', 'Two')).toEqual({ out: CAMPAIGN, err: '', status: 0 });
  write('levels/3.yaml', 'map: a');
  expect(await command('bundle', '$/levels', '--name', 'Two')).toMatchObject({ out: '', status: 2 });
});

test('test and check go through a campaign, past a level with a fault', async () => {
  const { command, write } = sandbox(FILES);
  expect(await command('test', '$/two.yaml')).toMatchObject({
    out: 'FAIL $/two.yaml, level 2: walled\n  turn: expected 1, got 0\n1 passed, 1 failed\n',
    status: 1,
  });
  write('two.yaml', CAMPAIGN.replace('@.>', '@Z>').replace('@#>', '@.>'));
  const { out, err, status } = await command('check', '$/two.yaml', '--review', '0');
  expect([out, status]).toEqual(['ok $/two.yaml, level 2: won by search in 2 turns\n1 proved, 1 failed\n', 2]);
  expect(err).toContain('$/two.yaml:6: unknown glyph "Z"');
});

test('play serves a sound campaign, and run says that it takes one level', async () => {
  const { command, write } = sandbox(FILES);
  const { out } = await command('play', '$/two.yaml', '--port', '0');
  expect(await (await fetch(`${out.trim()}two.yaml`)).text()).toBe(CAMPAIGN);
  expect((await command('run', '$/two.yaml', '--moves', 'e')).err).toContain('this is a campaign');
  write('bad.yaml', CAMPAIGN.replace('@#>', '@Z>'));
  expect((await command('play', '$/bad.yaml', '--port', '0')).err).toContain('$/bad.yaml:12: unknown glyph');
});

test('unpack prints what link packed', async () => {
  const { command } = sandbox(FILES);
  const link = await command('link', '$/two.yaml', '--game', 'https://example.org/play/#old');
  expect(link.out).toMatch(/^https:\/\/example\.org\/play\/#campaign=1\.\S+\n$/);
  expect((await command('unpack', link.out)).out).toBe(CAMPAIGN);
  const replay = await command('link', '$/levels/2.yaml', '--moves', 'e n e');
  expect((await command('unpack', replay.out)).out).toMatch(/^replay: e e\nfacings: ee\nhash: \S+\n---\n# Mine\n/);
  expect(await command('unpack', replay.out.slice(0, 70))).toMatchObject({
    err: 'the link: it has been cut short; ask for it again, or for the file\n',
    status: 2,
  });
});

test('link refuses a file that is too long for one', async () => {
  const remarks = Array.from({ length: 4000 }, (_, line) => `# ${line ** 3}\n`).join('');
  const { command } = sandbox({ 'long.yaml': remarks + FIRST });
  expect((await command('link', '$/long.yaml')).err).toContain('too long for a link, which holds 8,000 characters');
});

test('no command lets a name steer the terminal', async () => {
  const name = '"\\e[2J\\x9b\\u202eevil"';
  const level = `# \u202e\nname: ${name}\nmap: "@c>"\nlegend: { c: { kind: brain, id: ${name} } }\ntests: [{ name: ${name}, expect: { turn: 9 } }]\n`;
  const { command } = sandbox({ 'a.yaml': level, '\u001b[31m.yaml': `campaign: ${name}\n---\n${level}` });
  const link = (await command('link', '$/a.yaml')).out;
  for (const args of [
    ['run', '$/a.yaml', '--moves', ''],
    ['run', '$/a.yaml', '--moves', '', '--json'],
    ['test', '$/'],
    ['check', '$/', '--review', '0'],
    ['bundle', '$/', '--name', '\u001b[2J'],
    ['unpack', link],
  ]) {
    const { out, err } = await command(...args);
    expect(out, args[0]).toMatch(/\\u(001b|202e)/);
    expect((out + err).replaceAll('\n', ''), args[0]).not.toMatch(/[\p{Cc}\p{Bidi_Control}]/u);
  }
});
