import type { ComponentChildren } from 'preact';
import { useId } from 'preact/hooks';
import { type Data, wordOf } from '../../../core/editing/text/data';
import { isSet } from '../../../core/editing/thing';
import type { Schema } from '../../../core/formats/shape';
import { capitalised } from '../../ui/words';

interface RowProps {
  name: string;
  about?: string;
  /** Its children are several controls, each with a label of its own. */
  isGroup?: boolean;
  children: (id: string) => ComponentChildren;
}

export function Row({ name, about, isGroup, children }: RowProps) {
  const id = useId();
  return isGroup ? (
    <fieldset class="field" title={about} aria-labelledby={id}>
      <span id={id}>{capitalised(name)}</span>
      <div class="strip">{children(id)}</div>
    </fieldset>
  ) : (
    <div class="field" title={about}>
      <label for={id}>{capitalised(name)}</label>
      {children(id)}
    </div>
  );
}

export interface FieldProps {
  name: string;
  schema: Schema;
  value: Data;
  isNeeded?: boolean;
  /** With `undefined`, the key is left out. Changes that name the same `run` are undone together. */
  onChange: (value: string | undefined, run?: unknown) => void;
}

function Choice({ id, schema, value, isNeeded, onChange }: FieldProps & { id: string }) {
  const isFlag = schema.type === 'boolean';
  const words = schema.enum ?? ['true', 'false'];
  const usual = schema.default === undefined ? '' : String(schema.default);
  const chosen = !value ? usual : isFlag ? String(isSet(value)) : wordOf(value);
  const offered = new Set([...(usual || isNeeded ? [] : ['']), ...words, chosen]);
  const labels: Record<string, string> = { '': isNeeded ? 'Choose' : 'Automatic', true: 'Yes', false: 'No' };
  return (
    <select
      id={id}
      value={chosen}
      onChange={({ currentTarget: { value: word } }) => onChange(word === usual ? undefined : word || undefined)}
    >
      {[...offered].map((word) => (
        <option key={word} value={word}>
          {labels[word] ?? capitalised(word)}
        </option>
      ))}
    </select>
  );
}

/** Words are written as they are typed. A number waits for Enter, as half of it may be out of range. */
function Entry({ id, name, schema, value, onChange }: FieldProps & { id: string }) {
  const { type, minimum = 0, maximum = 0, maxLength, default: usual } = schema;
  const text = typeof value === 'string' ? value : '';
  if (type !== 'integer') {
    const onInput = ({ currentTarget: input }: { currentTarget: HTMLInputElement }): void =>
      onChange(input.value || undefined, input);
    return (
      <input
        id={id}
        type="text"
        value={text}
        maxLength={maxLength}
        placeholder={String(usual ?? '')}
        spellcheck={name === 'text' || name === 'intro'}
        onInput={onInput}
      />
    );
  }
  const take = (input: HTMLInputElement): void => {
    input.value &&= String(Math.max(minimum, Math.min(maximum, Math.round(input.valueAsNumber))));
    onChange(input.value || undefined);
  };
  return (
    <span class="ranged">
      <input
        id={id}
        type="number"
        min={minimum}
        max={maximum}
        value={text}
        placeholder={String(usual ?? '–')}
        onChange={(event) => take(event.currentTarget)}
      />
      <small>
        {minimum} to {maximum.toLocaleString('en')}
      </small>
    </span>
  );
}

/** One key, with the control that its entry in the reader's tables calls for. */
export function Field(props: FieldProps) {
  const { name, schema, value, onChange } = props;
  const control = (id: string) => {
    if (schema.type === 'boolean' && schema.default !== undefined) {
      const flip = (isOn: boolean): void => onChange(isOn === schema.default ? undefined : String(isOn));
      return (
        <input
          id={id}
          type="checkbox"
          checked={value ? isSet(value) : schema.default === true}
          onChange={(event) => flip(event.currentTarget.checked)}
        />
      );
    }
    return schema.enum || schema.type === 'boolean' ? <Choice {...props} id={id} /> : <Entry {...props} id={id} />;
  };
  return (
    <Row name={name} about={schema.description}>
      {control}
    </Row>
  );
}
