import { DEFAULT_DEGREES_PER_PIXEL } from '../../../core/control/controller';
import { OPTION_RANGES } from '../../storage/options';
import { useShell } from '../shell';

function Toggle({ option, label }: { option: 'alwaysFreelook' | 'cornerMap'; label: string }) {
  const { profile } = useShell();
  const isOn = profile.options.value[option];
  return (
    <label class="option">
      {label}
      <input
        type="checkbox"
        checked={isOn}
        onChange={(event) => profile.choose({ [option]: event.currentTarget.checked })}
      />
      <span class="reading" aria-hidden="true">
        {isOn ? 'On' : 'Off'}
      </span>
    </label>
  );
}

interface SliderProps {
  option: keyof typeof OPTION_RANGES;
  label: string;
  describe: (value: number) => string;
  /** The value falls as the knob goes right. */
  isReversed?: boolean;
}

function Slider({ option, label, describe, isReversed }: SliderProps) {
  const { profile } = useShell();
  const { min, max, step } = OPTION_RANGES[option];
  const value = profile.options.value[option];
  const mirrored = (number: number): number => (isReversed ? min + max - number : number);
  return (
    <label class="option">
      {label}
      <input
        type="range"
        min={min}
        max={max}
        step={step}
        value={mirrored(value)}
        aria-valuetext={describe(value)}
        style={{ '--filled': (mirrored(value) - min) / (max - min) }}
        onInput={(event) => profile.choose({ [option]: mirrored(event.currentTarget.valueAsNumber) })}
      />
      <span class="reading" aria-hidden="true">
        {describe(value)}
      </span>
    </label>
  );
}

const percent = (share: number): string => (share === 0 ? 'Off' : `${Math.round(share * 100)}%`);

export const OptionList = () => (
  <div class="options">
    <Toggle option="alwaysFreelook" label="Always Freelook" />
    <Slider
      option="degreesPerPixel"
      label="Look sensitivity"
      describe={(degrees) => percent(degrees / DEFAULT_DEGREES_PER_PIXEL)}
    />
    <Slider option="stepMs" label="Step speed" isReversed describe={(ms) => (ms === 0 ? 'Instant' : `${ms} ms`)} />
    <Slider option="motion" label="Head bob and shake" describe={percent} />
    <Slider option="volume" label="Volume" describe={percent} />
    <Toggle option="cornerMap" label="Corner map" />
  </div>
);
