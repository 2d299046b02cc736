import { nameOfWhole } from '../../../core/play/faced';
import type { Direction } from '../../../core/sim/direction';
import type { GameEvent } from '../../../core/sim/events';
import type { Level } from '../../../core/sim/level';
import type { Forecast } from '../../../core/view/foresight/forecast';
import type { Preview } from '../../../core/view/foresight/preview';
import { withArticle } from '../words';
import { commandWords } from './command-words';
import { culpritOf } from './fate';

export interface PreviewWords {
  readonly command: string;
  readonly forecast: Forecast;
  /** Those of the blows' causes that can be named. */
  readonly culprits: readonly string[];
  readonly outcomes: readonly string[];
}

const MOST_OUTCOMES = 4;

function outcomeOf(level: Level, event: GameEvent): string | undefined {
  const who = (creature: number): string => withArticle(nameOfWhole(level, creature));
  switch (event.kind) {
    case 'won':
      return 'you win';
    case 'door':
    case 'trapdoor':
      return `a ${event.kind} ${event.open ? 'opens' : 'shuts'}`;
    case 'teleport':
      return event.creature === undefined ? 'you are teleported' : undefined;
    case 'beam':
      return 'a gaze holds you';
    case 'bonk':
      return `${who(event.creature)} bonks`;
    case 'wake':
      return `${who(event.creature)} wakes`;
    case 'hurt':
      return `${who(event.creature)} is hurt`;
    case 'glance':
      return `${who(event.creature)} is unharmed`;
    case 'death':
      return level.creatures[event.creature].kind.part ? undefined : `${who(event.creature)} dies`;
    default:
      return undefined;
  }
}

export function previewWords(level: Level, { command, events, forecast }: Preview, facing: Direction): PreviewWords {
  const outcomes = new Set(events.flatMap((event) => outcomeOf(level, event) ?? []));
  return {
    command: commandWords(command, facing),
    forecast,
    culprits: [...new Set(forecast.harms.map((harm) => withArticle(culpritOf(level, harm))))],
    outcomes: [...outcomes].slice(0, MOST_OUTCOMES),
  };
}
