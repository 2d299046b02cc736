import './picker.css';

interface PickerProps<Value> {
  label: string;
  choices: readonly Value[];
  value: Value;
  describe: (value: Value) => string;
  onPick: (value: Value) => void;
}

/** A few choices side by side. Left and right go from one to the next. */
export const Picker = <Value,>({ label, choices, value, describe, onPick }: PickerProps<Value>) => (
  <div class="picker" role="radiogroup" aria-label={label}>
    {choices.map((choice) => (
      <label key={choice}>
        <input type="radio" name={label} checked={choice === value} onChange={() => onPick(choice)} />
        {describe(choice)}
      </label>
    ))}
  </div>
);
