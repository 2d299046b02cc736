import type { Field } from './field';
import { quote } from './input-error';
import { suggest } from './suggest';

/** A mapping whose keys are words of the format, in any letter case. A key with no value counts as left out. */
export class Keys {
  private readonly fields = new Map<string, Field>();

  constructor(private readonly field: Field) {
    for (const [written, value] of field.entries()) {
      const key = written.trim().toLowerCase();
      if (this.fields.has(key)) value.fail(`the key ${quote(key)} is given twice`);
      this.fields.set(key, value);
    }
  }

  get names(): string[] {
    return [...this.fields.keys()];
  }

  /** Fails on any other key. `owner` is what messages call the mapping, such as "a door". */
  only(known: readonly string[], owner: string): this {
    for (const [key, value] of this.fields) {
      if (known.includes(key)) continue;
      const hint = /:\S/.test(key) ? '; put a space after the colon' : suggest(key, known);
      value.fail(`unknown key ${quote(key)} in ${owner}${hint}`);
    }
    return this;
  }

  /** Even with no value. */
  written(key: string): Field | undefined {
    return this.fields.get(key);
  }

  get(key: string): Field | undefined {
    const field = this.fields.get(key);
    return field?.value === null || field?.value === undefined ? undefined : field;
  }

  need(key: string, owner: string): Field {
    return (
      this.get(key) ?? this.fields.get(key)?.fail(`"${key}" has no value`) ?? this.field.fail(`${owner} needs "${key}"`)
    );
  }
}
