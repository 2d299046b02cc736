import { expect, test } from 'vitest';
import { describeError } from './input-error';
import { parseLevel } from './level-file';
import { MAX_KEYS, MAX_MARKS } from './limits';
import { refusal } from './testing/refusal';
import { decodeText } from './text';

const LEVEL = 'hearts: 1\nname: Café\nmap: |\n  #####\n  #@.>#\n';

function opened(bytes) {
  try {
    return parseLevel(decodeText(bytes)).level.setting.name;
  } catch (error) {
    return describeError('a', error);
  }
}

test.each([
  ['UTF-8 with a byte-order mark', Buffer.from(`\ufeff${LEVEL}`), 'Café'],
  ['Windows-1252', Buffer.from(LEVEL, 'latin1'), 'a:2: the file is not UTF-8 text; save it as UTF-8'],
  ['UTF-16', Buffer.from(`\ufeff${LEVEL}`, 'utf16le'), 'a:1: the file is not UTF-8 text; save it as UTF-8'],
  ['unmarked UTF-16', Buffer.from('map: "@"', 'utf16le'), 'a:1: the file is not UTF-8 text; save it as UTF-8'],
])('a level saved as %s', (_, bytes, result) => {
  expect(opened(bytes)).toBe(result);
});

test.each([
  ['1: "My first level" is not "key: value"; a title goes after "name: "', `My first level\n\n${LEVEL}`],
  ['3: "The cellar" is not "key: value"', LEVEL.replace('map:', 'The cellar\nmap:')],
  ['1: this line is a code fence', `\`\`\`yaml\n${LEVEL}\`\`\`\n`],
  ['1: a no-break space', LEVEL.replace('hearts: ', 'hearts:\u00a0')],
  ['4: a no-break space', LEVEL.replaceAll('  #', '\u00a0\u00a0#')],
  ['1: the file has only comments; write "map: |"', '#####\n#@.>#\n#####\n'],
  ['6: the file has more than the limit of 2,000,000 lines and values', `${LEVEL}things: [${'1,'.repeat(MAX_MARKS)}]`],
  [
    '6: more than the limit of 100,000 keys in one mapping',
    `${LEVEL}legend: {${Array.from({ length: MAX_KEYS + 1 }, (_, key) => key)}}`,
  ],
])('line %s', (message, text) => {
  expect(refusal(text)).toContain(`a.yaml:${message}`);
});
