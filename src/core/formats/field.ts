import type { Command } from '../sim/command';
import type { Point } from '../sim/grid';
import { parseCommands } from './commands';
import { InputError, quote } from './input-error';
import { suggest } from './suggest';

export type Path = readonly (string | number)[];

/** Finds the line of a value or, in text that has several, of one of its rows. Only errors ask. */
type Locate = (path: Path, row?: number) => number | undefined;

export const TRUE_WORDS = ['true', 'yes', 'on'];
const FALSE_WORDS = ['false', 'no', 'off'];

/** A value that has not been checked yet, and where it came from. Each reader gives a checked value or fails. */
export class Field {
  constructor(
    readonly value: unknown,
    private readonly locate: Locate,
    private readonly parent?: Field,
    private readonly key: string | number = '',
  ) {}

  line(row?: number): number | undefined {
    return this.locate(this.path, row);
  }

  fail(cause: string, row?: number): never {
    throw new InputError(cause, this.line(row));
  }

  text(): string {
    return this.scalar() ?? this.mustBe('text');
  }

  integer(least: number, most: number): number {
    const number = this.wholeNumber();
    return number >= least && number <= most ? number : this.mustBe(`a whole number from ${least} to ${most}`);
  }

  decimal(least: number, most: number): number {
    const text = this.scalar() ?? '';
    const number = /^\s*(\d+\.?\d*|\.\d+)\s*$/.test(text) ? Number(text) : Number.NaN;
    return number >= least && number <= most ? number : this.mustBe(`a number from ${least} to ${most}`);
  }

  boolean(): boolean {
    const word = this.scalar()?.trim().toLowerCase() ?? '';
    return TRUE_WORDS.includes(word) || (FALSE_WORDS.includes(word) ? false : this.mustBe('true or false'));
  }

  /** One of some lower-case words, written in any case. */
  word<Word extends string>(words: readonly Word[], noun: string): Word {
    const text = this.text().trim();
    const word = text.toLowerCase() as Word;
    return words.includes(word) ? word : this.fail(`unknown ${noun} ${quote(text)}${suggest(text, words)}`);
  }

  point(): Point {
    const point = Array.isArray(this.value) && this.value.length === 2 ? this.list().map((n) => n.wholeNumber()) : [];
    return point.length > 0 && point.every(Number.isSafeInteger)
      ? (point as Point)
      : this.mustBe('a cell, written as two whole numbers [x, y]');
  }

  commands(): Command[] {
    const text = this.scalar() ?? this.mustBe('command text, such as "n n ue ."');
    try {
      return parseCommands(text);
    } catch (error) {
      return this.fail((error as InputError).message);
    }
  }

  list(): Field[] {
    if (!Array.isArray(this.value)) this.mustBe('a list');
    return this.value.map((item, index) => new Field(item, this.locate, this, index));
  }

  /** A list, where one item may stand without its brackets. */
  oneOrMore(): Field[] {
    return Array.isArray(this.value) ? this.list() : [this];
  }

  /** A mapping whose keys are the user's own, such as ids. */
  entries(): [string, Field][] {
    const { value } = this;
    if (typeof value !== 'object' || value === null || Array.isArray(value)) this.mustBe('"key: value" pairs');
    return Object.entries(value).map(([key, item]) => [key, new Field(item, this.locate, this, key)]);
  }

  private get path(): Path {
    return this.parent ? [...this.parent.path, this.key] : [];
  }

  private get label(): string {
    if (!this.parent) return 'the file';
    return typeof this.key === 'number' ? `item ${this.key + 1} of ${this.parent.label}` : quote(this.key);
  }

  private scalar(): string | undefined {
    return typeof this.value === 'object' || this.value === undefined ? undefined : String(this.value);
  }

  private wholeNumber(): number {
    const text = this.scalar() ?? '';
    return /^\s*[+-]?\d+(\.0*)?\s*$/.test(text) ? Number(text) : Number.NaN;
  }

  private mustBe(expected: string): never {
    const text = this.scalar();
    return this.fail(`${this.label} must be ${expected}${text === undefined ? '' : `, not ${quote(text)}`}`);
  }
}
