import { useMemo } from 'preact/hooks';
import { counted } from '../../../core/content/counted';
import { TERMS } from '../../../core/play/run';
import { Icon } from '../icons';
import type { LevelInPlay } from '../shell';
import type { OfReadings } from './readings';
import { bearingWords, stairsOf } from './stairs-bearing';

/** A world of thousands of rooms is too large to search. */
function StairsBearing({ readings: { game, eye } }: OfReadings) {
  const stairs = useMemo(() => stairsOf(game.level), [game]);
  return (
    <p class="goal">
      <Icon name="stairs" class="gilded" />
      Stairs: {bearingWords(eye.value, stairs)}
    </p>
  );
}

export function RunStanding({ session: { run, undos, readings } }: { session: LevelInPlay }) {
  if (!run) return null;
  const { depths, size } = TERMS[run.mode];
  return (
    <>
      <p class="goal">
        {depths.length > 1 && `Floor ${run.floor + 1} of ${depths.length} · `}
        {counted(undos.value, 'undo')}
      </p>
      {size && <StairsBearing readings={readings} />}
    </>
  );
}
