import { InputError, quote } from './input-error';

/** Slips of pasting and typing that YAML would report as something else, by the look of the line that has them. */
const SLIPS: [line: RegExp, cause: (line: string) => string][] = [
  [/^\s*```/, () => 'this line is a code fence from a chat or a web page; delete it, and the one that ends the text'],
  [/^[ \t-]*(\w+:)?\u00a0/, () => 'a no-break space, as web pages give; type the spaces of this line again'],
  [
    /^[\p{L}\p{N}=*_][^:]*$/u,
    (line) => `${quote(line.trim())} is not "key: value"; a title goes after "name: ", and a remark after "# "`,
  ],
];

/** The likelier cause of a file that would not parse, if one of its lines up to the fault shows it. */
export function slipIn(text: string, lastLine: number): InputError | undefined {
  for (const [index, line] of text
    .replace(/^\ufeff/, '')
    .split(/\r\n?|\n/, lastLine)
    .entries()) {
    const cause = SLIPS.find(([look]) => look.test(line))?.[1];
    if (cause) return new InputError(cause(line), index + 1);
  }
  return undefined;
}

/** `#` starts a comment, so a map with no key above it is read as nothing at all. */
export const whyEmpty = (text: string): string =>
  /^ *#[^\r\n@]*@/m.test(text) && !/[a-z]{3}/.test(text)
    ? 'the file has only comments; write "map: |" above the map, and indent its rows'
    : 'the file is empty';
