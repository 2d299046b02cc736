import { DEFAULT_DEGREES_PER_PIXEL } from '../../../core/control/settings';
import {
  INTERFACE_SCALES,
  MARK_CHOICES,
  type OPTION_RANGES,
  type Options,
  QUALITY_CHOICES,
} from '../../storage/options';
import { capitalised } from '../words';

export const SECTIONS = ['Play', 'Looking', 'Picture', 'Sound', 'Keys'] as const;
export type Section = (typeof SECTIONS)[number];
export type OptionName = Exclude<keyof Options, 'bindings'>;
export type RangedName = keyof typeof OPTION_RANGES;

/** A switch if its value is a boolean, a row of choices if it has them, and otherwise a slider. */
export interface Row<Value> {
  readonly section: Section;
  readonly label: string;
  /** Shown while it has the focus. */
  readonly help: string;
  readonly choices?: readonly Value[];
  describe?(value: Value): string;
  /** The value falls as the knob goes right. */
  readonly isReversed?: boolean;
}

const percent = (share: number): string => (share === 0 ? 'Off' : `${Math.round(share * 100)}%`);
const volume = (label: string, help: string): Row<number> => ({ section: 'Sound', label, help, describe: percent });

/** The options screen is drawn from this table, in its order. */
export const ROWS: { readonly [Name in OptionName]: Row<Options[Name]> } = {
  stepMs: {
    section: 'Play',
    label: 'Step speed',
    help: 'How long a step is shown for. Turning keeps pace with it.',
    describe: (ms) => (ms === 0 ? 'Instant' : `${ms} ms`),
    isReversed: true,
  },
  cornerMap: { section: 'Play', label: 'Corner map', help: 'Shows what is near you, even behind your back.' },
  marks: {
    section: 'Play',
    label: 'Marks',
    help: 'How much of the coming turn is shown on the floor and the map.',
    choices: MARK_CHOICES,
    describe: capitalised,
  },
  tellsDeadEnds: { section: 'Play', label: 'Unasked hints', help: 'Says so when the level can no longer be won.' },
  alwaysFreelook: {
    section: 'Looking',
    label: 'Always Freelook',
    help: 'The mouse looks with no button held, and the view never springs back.',
  },
  degreesPerPixel: {
    section: 'Looking',
    label: 'Look sensitivity',
    help: 'How far the mouse and the right stick move the view.',
    describe: (degrees) => percent(degrees / DEFAULT_DEGREES_PER_PIXEL),
  },
  invertsLook: { section: 'Looking', label: 'Inverted look', help: 'Push the mouse or the stick away to look down.' },
  motion: {
    section: 'Looking',
    label: 'Head bob and shake',
    help: 'Off keeps the camera level and steady.',
    describe: percent,
  },
  quality: {
    section: 'Picture',
    label: 'Quality',
    help: 'Auto keeps the best picture that this machine draws smoothly.',
    choices: QUALITY_CHOICES,
    describe: capitalised,
  },
  fieldOfView: {
    section: 'Picture',
    label: 'Field of view',
    help: 'Wider shows more of the cells beside you.',
    describe: (degrees) => `${degrees}°`,
  },
  brightness: {
    section: 'Picture',
    label: 'Brightness',
    help: 'Raise it until you can make out the stones far from a torch.',
    describe: percent,
  },
  interfaceScale: {
    section: 'Picture',
    label: 'Interface scale',
    help: 'The size of words, the compass and the corner map.',
    choices: INTERFACE_SCALES,
    describe: percent,
  },
  volume: volume('Volume', 'Everything that you hear.'),
  musicVolume: volume('Music', 'It tightens when something hunts you.'),
  effectsVolume: volume('Effects', 'Steps, voices, blows and mechanisms.'),
  ambienceVolume: volume('Ambience', 'The air of the place, and its stray noises.'),
  captions: { section: 'Sound', label: 'Captions', help: 'Names each sound that matters, and points to it.' },
};

export const optionsIn = (section: Section): OptionName[] =>
  (Object.keys(ROWS) as OptionName[]).filter((name) => ROWS[name].section === section);
