export interface Beat {
  readonly clip: string;
  readonly phase: number;
}

const REST = { clip: 'idle', ms: 2400 };
const STEP = { clip: 'step', ms: 520 };
const BLOWS = ['strike', 'smash', 'beam', 'fire'].map((clip) => ({ clip, ms: 900 }));

/** What a creature on show is doing after so long. It walks on the spot and deals each blow that it has, with rests. */
export function routineAt(ms: number, hasClip: (clip: string) => boolean | undefined): Beat {
  const deeds = [[STEP, STEP, STEP], ...BLOWS.map((blow) => [blow])].filter(([{ clip }]) => hasClip(clip));
  const acts = deeds.length > 0 ? deeds.flatMap((deed) => [REST, ...deed]) : [REST];
  let left = ms % acts.reduce((sum, act) => sum + act.ms, 0);
  let index = 0;
  while (left >= acts[index].ms) left -= acts[index++].ms;
  return { clip: acts[index].clip, phase: left / acts[index].ms };
}
