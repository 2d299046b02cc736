import { COMPASS, directionOf } from '../sim/direction';
import { COMMANDS_PATTERN } from './commands';
import type { Field } from './field';

/** The part of JSON Schema, draft 7, that describes our files. */
export interface Schema {
  readonly $ref?: string;
  readonly description?: string;
  readonly type?: string | readonly string[];
  readonly default?: unknown;
  readonly enum?: readonly string[];
  readonly const?: string;
  readonly minimum?: number;
  readonly maximum?: number;
  readonly pattern?: string;
  readonly maxLength?: number;
  readonly items?: Schema;
  readonly minItems?: number;
  readonly maxItems?: number;
  readonly properties?: Readonly<Record<string, Schema>>;
  readonly additionalProperties?: Schema | false;
  readonly propertyNames?: Schema;
  readonly minProperties?: number;
  readonly required?: readonly string[];
  readonly anyOf?: readonly Schema[];
  readonly allOf?: readonly Schema[];
  readonly not?: Schema;
  readonly if?: Schema;
  readonly then?: Schema;
  readonly else?: Schema;
}

/** A kind of value: how it is read and how the schema puts it, made from the same numbers and words. */
export interface Shape<Value> {
  readonly schema: Schema;
  read(field: Field): Value;
}

/** Other YAML readers take `id: 1` for a number. */
export const TEXT: Shape<string> = { schema: { type: ['string', 'number', 'boolean'] }, read: (field) => field.text() };
export const FLAG: Shape<boolean> = { schema: { type: 'boolean' }, read: (field) => field.boolean() };

export const integer = (minimum: number, maximum: number): Shape<number> => ({
  schema: { type: 'integer', minimum, maximum },
  read: (field) => field.integer(minimum, maximum),
});

export const word = <Word extends string>(words: readonly Word[], noun: string): Shape<Word> => ({
  schema: { enum: words },
  read: (field) => field.word(words, noun),
});

export const mapped = <From, To>(shape: Shape<From>, change: (value: From, field: Field) => To): Shape<To> => ({
  schema: shape.schema,
  read: (field) => change(shape.read(field), field),
});

/** A value that is read later, when what it refers to is known. */
export const deferred = ({ schema }: Pick<Shape<unknown>, 'schema'>): Shape<Field> => ({
  schema,
  read: (field) => field,
});

export const DIRECTION = mapped(word(COMPASS, 'direction'), directionOf);

export const POINT = {
  schema: { type: 'array', items: { type: 'integer' }, minItems: 2, maxItems: 2 },
  read: (field: Field) => field.point(),
};

export const COMMAND_TEXT = {
  schema: { type: 'string', pattern: COMMANDS_PATTERN },
  read: (field: Field) => field.commands(),
};

export const shortText = (maxLength: number): Shape<string> => ({
  schema: { ...TEXT.schema, maxLength },
  read(field) {
    const text = field.text().trim();
    return text.length > maxLength ? field.fail(`this text is longer than the limit of ${maxLength} characters`) : text;
  },
});

/** `miscount` is the message for a list of any other length. */
export const listOf = <Item>(
  item: Shape<Item>,
  minItems: number,
  maxItems: number,
  miscount: string,
): Shape<Item[]> => ({
  schema: { type: 'array', items: item.schema, minItems, maxItems },
  read(field) {
    const { value } = field;
    if (Array.isArray(value) && (value.length < minItems || value.length > maxItems)) field.fail(miscount);
    return field.list().map(item.read);
  },
});

/** With `ifEmpty`, a list of none is refused in those words. */
export const oneOrMore = <Item>(item: Shape<Item>, ifEmpty?: string): Shape<Item[]> => ({
  schema: { anyOf: [item.schema, { type: 'array', items: item.schema, minItems: ifEmpty ? 1 : 0 }] },
  read(field) {
    const items = field.oneOrMore();
    return items.length === 0 && ifEmpty ? field.fail(ifEmpty) : items.map(item.read);
  },
});
