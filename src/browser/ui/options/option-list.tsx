import './options.css';
import { OPTION_RANGES } from '../../storage/options';
import { Picker } from '../menus/picker';
import { useShell } from '../shell';
import { type OptionName, type RangedName, ROWS, type Row } from './rows';

interface FieldProps<Value> {
  row: Row<Value>;
  value: Value;
  onChange: (value: Value) => void;
}

const Toggle = ({ row, value, onChange }: FieldProps<boolean>) => (
  <label class="option">
    {row.label}
    <input type="checkbox" checked={value} onChange={(event) => onChange(event.currentTarget.checked)} />
    <span class="reading" aria-hidden="true">
      {value ? 'On' : 'Off'}
    </span>
  </label>
);

function Slider({ name, row, value, onChange }: FieldProps<number> & { name: RangedName }) {
  const { min, max, step } = OPTION_RANGES[name];
  const mirrored = (number: number): number => (row.isReversed ? min + max - number : number);
  return (
    <label class="option">
      {row.label}
      <input
        type="range"
        min={min}
        max={max}
        step={step}
        value={mirrored(value)}
        aria-valuetext={row.describe?.(value)}
        style={{ '--filled': (mirrored(value) - min) / (max - min) }}
        onInput={(event) => onChange(mirrored(event.currentTarget.valueAsNumber))}
      />
      <span class="reading" aria-hidden="true">
        {row.describe?.(value)}
      </span>
    </label>
  );
}

function Field({ name }: { name: OptionName }) {
  const { profile } = useShell();
  const row: Row<unknown> = ROWS[name];
  const value = profile.options.value[name];
  const onChange = (chosen: unknown): void => profile.choose({ [name]: chosen });
  if (typeof value === 'boolean') return <Toggle row={ROWS[name] as Row<boolean>} value={value} onChange={onChange} />;
  if (!row.choices)
    return <Slider name={name as RangedName} row={row as Row<number>} value={Number(value)} onChange={onChange} />;
  return (
    <div class="option">
      <span aria-hidden="true">{row.label}</span>
      <Picker
        label={row.label}
        choices={row.choices}
        value={value}
        describe={row.describe ?? String}
        onPick={onChange}
      />
    </div>
  );
}

export const OptionList = ({ of, onHelp }: { of: readonly OptionName[]; onHelp?: (help: string) => void }) => (
  <div class="options">
    {of.map((name) => (
      <div key={name} onFocusIn={() => onHelp?.(ROWS[name].help)} onFocusOut={() => onHelp?.('')}>
        <Field name={name} />
      </div>
    ))}
  </div>
);
