import { STEPS, type Step } from '../../../core/control/actions';
import type { Game } from '../../../core/play/game';
import type { Command } from '../../../core/sim/command';
import { type Direction, rotate } from '../../../core/sim/direction';
import type { Forecast } from '../../../core/view/foresight/forecast';
import { commandFor, DEEDS, type Toll } from '../../../core/view/foresight/tolls';
import type { Wire } from '../../../core/view/foresight/wires';
import type { Mark } from '../../../core/view/marks';
import { type PreviewWords, previewWords } from './preview-words';
import { type Threat, threatsIn } from './threats';
import { Watched } from './watched';

export type Cost = Pick<Forecast, 'verdict' | 'hearts' | 'isFatal'>;
/** By the action that gives the command. */
type Costs = Partial<Record<string, Cost>>;

const commandsOf = (direction: Direction): [string, Command][] => [
  ...(Object.keys(STEPS) as Step[]).map((step): [string, Command] => [
    step,
    { verb: 'step', direction: rotate(direction, STEPS[step]) },
  ]),
  ...DEEDS.map((deed): [string, Command] => [deed, commandFor(deed, direction)]),
];

/** What the HUD shows of foresight. */
export class Outlook {
  /** Empty while every key is known to be harmless. */
  readonly costs = new Watched<Costs>({});
  readonly tolls = new Watched<Toll[]>([]);
  readonly threats = new Watched<Threat[]>([]);
  readonly wires = new Watched<Wire[]>([]);
  readonly preview = new Watched<PreviewWords | null>(null);
  private marks?: readonly Mark[];

  constructor(private readonly game: Game) {}

  follow(facing: Direction): void {
    const { state, view } = this.game;
    const { foresight } = view;
    // Foresight makes its marks anew whenever it has anything new to say.
    if (this.marks === foresight.marks) return;
    this.marks = foresight.marks;
    const costs = commandsOf(facing).map(([action, command]): [string, Cost] => {
      const { verdict, hearts, isFatal } = foresight.of(command);
      return [action, { verdict, hearts, isFatal }];
    });
    const calm = ['safe', 'refused', ...(foresight.isPatient ? ['pending'] : [])];
    const isCalm = costs.every(([, { verdict }]) => calm.includes(verdict));
    this.costs.value = isCalm || foresight.depth === 'none' ? {} : Object.fromEntries(costs);
    this.tolls.value = foresight.tolls;
    this.threats.value = foresight.preview ? [] : threatsIn(state, foresight, facing);
    this.wires.value = foresight.wires;
    this.preview.value = foresight.preview ? previewWords(state.level, foresight.preview, facing) : null;
  }
}
