import * as v from 'valibot';
import type { FloorRequest } from '../../../core/generator/floor';
import { MAX_SEED, newRun, RUN_MODES, type Run, requestOf, TERMS } from '../../../core/play/run';
import type { State } from '../../../core/sim/state';
import { type LoadedLevel, loadText } from '../loaded-level';
import type { Saves } from '../saves';

const COUNT = v.pipe(v.number(), v.integer(), v.minValue(0));
const RUN = v.object({ mode: v.picklist(RUN_MODES), seed: v.string(), floor: COUNT, turns: COUNT, undos: COUNT });

/** The floor that has just been won, and its save. */
export interface Above {
  readonly state: State;
  readonly saveId?: string;
}

function generate(request: FloorRequest): Promise<string> {
  const worker = new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' });
  worker.postMessage(request);
  return new Promise<string>((resolve, reject) => {
    worker.addEventListener('message', ({ data }) => resolve(data));
    worker.addEventListener('error', ({ message }) => reject(new Error(message ?? 'The generator did not load.')));
  }).finally(() => worker.terminate());
}

/** Its save takes the place of the floor above, and of no other. */
export async function generatedFloor(saves: Saves, run: Run, above?: Above): Promise<LoadedLevel> {
  const { level, text } = await loadText(TERMS[run.mode].title, await generate(requestOf(run, above?.state)));
  const replaces = (await saves.refresh()).filter(({ id }) => id === above?.saveId);
  const notice = above ? undefined : 'Find the stairs, and spend your undos with care';
  return { level, text, run, notice, keeping: { mode: run.mode, data: run, replaces } };
}

/** A save, with its run if it is of one. */
export function withRun(loaded: LoadedLevel): LoadedLevel {
  const data = loaded.keeping?.data;
  return v.is(RUN, data) && data.floor < TERMS[data.mode].depths.length
    ? { ...loaded, run: data, par: undefined }
    : loaded;
}

/** The run that the address asks for. It is taken out of the address, so that a reload does not begin another. */
export function linkedRun(): Run | undefined {
  const query = new URLSearchParams(location.search);
  const mode = RUN_MODES.find((each) => query.get(each)?.trim());
  if (!mode) return undefined;
  history.replaceState(null, '', location.pathname);
  return newRun(mode, (query.get(mode) ?? '').trim().slice(0, MAX_SEED));
}
