import { counted } from '../../../core/content/counted';
import type { Result } from '../../../core/formats/saves/result';
import { type RunMode, TERMS } from '../../../core/play/run';

export function resultInWords(mode: RunMode, { floors, turns, gold, relics }: Result): string {
  const { length } = TERMS[mode].depths;
  const reach = length > 1 ? `${floors} of ${length} floors` : floors > 0 ? 'escaped' : 'not escaped';
  const figures = [reach, counted(turns, 'turn'), `${gold} gold`, counted(relics, 'relic')];
  // A line may break between figures, but not within one.
  return figures.map((figure) => figure.replaceAll(' ', '\u00a0')).join(' · ');
}
