import { isBetter } from '../../../core/formats/saves/result';
import { descended, type Run, resultOf } from '../../../core/play/run';
import type { State } from '../../../core/sim/state';
import { withResult } from '../../storage/progress';
import { generatedFloor } from '../runs/floors';
import type { Launcher } from './launcher';
import type { Parts } from './parts';

export type Running = ReturnType<typeof running>;

/** Begins a run of generated floors, leads it from one to the next, and ends it. */
export function running({ profile, saves, scenes }: Parts, launcher: Launcher) {
  function endRun(): void {
    const session = scenes.session.value;
    if (!session?.run) return;
    const { mode } = session.run;
    const result = resultOf(session.run, session.game.state);
    const record = profile.progress.value.runs[mode];
    const { currentId } = saves;
    profile.record((progress) => withResult(progress, mode, result));
    launcher.showOverBackdrop({ name: 'summary', mode, result, record, isRecord: isBetter(result, record) });
    if (currentId) void saves.remove(currentId);
  }

  return {
    endRun,
    startRun: (run: Run): void => launcher.playOwn(() => generatedFloor(saves, run)),

    descend(run: Run, state: State): void {
      const [next, saveId] = [descended(run, state), saves.currentId];
      if (next) launcher.play(() => generatedFloor(saves, next, { state, saveId }));
      else endRun();
    },
  };
}
