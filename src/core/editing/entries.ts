import { printCommands } from '../formats/commands';
import { InputError, unlessFaulty } from '../formats/input-error';
import { titleOf } from '../formats/sharing/campaign-file';
import { YamlFile } from '../formats/yaml-file';
import type { Command } from '../sim/command';
import { rewritten } from './reading';
import { amended, type Data, isMapping, listed, type Mapping, printed } from './text/data';

const NAME_ENTRY = /^name[ \t]*:.*(\n[ \t]+[^\s#].*)*/im;

const dataFrom = (value: unknown): Data =>
  JSON.parse(JSON.stringify(value), (_, each) => (typeof each === 'object' ? each : String(each)));

/** Changes one key of a level's text, and leaves the rest as it was written. */
function withKey(text: string, key: string, change: (old: Data) => Data): string {
  const yaml = new YamlFile(text);
  const before = yaml.root.value as Data;
  if (!isMapping(before)) throw new InputError('the level has no keys');
  return rewritten(text, yaml, before, amended(before, (keys) => ({ [key]: change(keys[key]) })) as Mapping);
}

/** Nothing, if the name cannot be read. Faults elsewhere do not matter. */
export const nameIn = (text: string): string | undefined =>
  unlessFaulty(() => titleOf(NAME_ENTRY.exec(text)?.[0] ?? text));

/** The text need not be valid. */
export function withName(text: string, name: string): string {
  const line = `name: ${printed(name)}`;
  const renamed = unlessFaulty(() => withKey(text, 'name', () => name));
  return renamed ?? (NAME_ENTRY.test(text) ? text.replace(NAME_ENTRY, () => line) : `${line}\n${text}`);
}

/** Without moves, it has no solution. */
export const withSolution = (text: string, moves?: readonly Command[]): string =>
  withKey(text, 'solution', () => moves && printCommands(moves));

export const withTest = (text: string, test: unknown): string =>
  withKey(text, 'tests', (tests) => [...listed(tests), dataFrom(test)]);

export const withoutTest = (text: string, index: number): string =>
  withKey(text, 'tests', (tests) => (listed(tests).length > 1 ? listed(tests).with(index, undefined) : undefined));

export const withExpectation = (text: string, index: number, expect: unknown): string =>
  withKey(text, 'tests', (tests) =>
    listed(tests).with(
      index,
      amended(listed(tests)[index], () => ({ expect: dataFrom(expect) })),
    ),
  );

export function lineOfTest(text: string, index: number): number {
  const tests = new YamlFile(text).root.entries().find(([key]) => key.toLowerCase() === 'tests');
  return tests?.[1].list()[index]?.line() ?? 1;
}
