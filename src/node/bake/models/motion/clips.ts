import { pulse, ramp, sin } from '../geometry/scalar';
import { keyed, layered, type Motion, type Pose, partly, together } from './pose';

export function slumber(asleep: Pose, breath: Pose): Motion {
  return (t) => together(asleep, partly(breath, pulse(t)));
}

/** Reels, falls, bounces, and the `eyes` go out. */
export function dying(reel: Pose, fallen: Pose): Motion {
  const dead = together(fallen, { eyes: { shrink: 0.98 } });
  return keyed(
    [0, {}],
    [0.15, reel],
    [0.4, partly(fallen, 0.25)],
    [0.7, fallen],
    [0.8, partly(fallen, 0.94)],
    [1, dead],
  );
}

/** The poses that a creature's clips pass through. Its skeleton has a `root`, a `body` and `eyes`. */
interface Repertoire {
  /** Like `step`, it starts and ends at rest. */
  idle: Motion;
  step: Motion;
  asleep: Pose;
  breath: Pose;
  windUp: Pose;
  blow: Pose;
  reel: Pose;
  fallen: Pose;
}

export function creatureClips({
  idle,
  step,
  asleep,
  breath,
  windUp,
  blow,
  reel,
  fallen,
}: Repertoire): Record<string, Motion> {
  const shudder: Motion = (t) => ({ body: { roll: 9 * sin(180 * ramp(0.3, 1, t)) * sin(1440 * t) } });
  const bump = keyed(
    [0, {}],
    [0.1, partly(windUp, 0.3)],
    [0.3, partly(blow, 0.6)],
    [0.45, reel],
    [0.7, partly(reel, 0.4)],
    [1, {}],
  );
  return {
    idle,
    sleep: slumber(asleep, breath),
    step,
    strike: keyed([0, {}], [0.2, windUp], [0.35, blow], [0.55, partly(blow, 0.9)], [1, {}]),
    bonk: layered(bump, shudder),
    hurt: layered(keyed([0, {}], [0.15, partly(reel, 1.25)], [0.55, partly(reel, 0.3)], [1, {}]), shudder),
    death: dying(reel, fallen),
  };
}

/** Every clip with `pose` added, for a model that is built in a shape other than the one it rests in. */
export const resting = (pose: Pose, clips: Record<string, Motion>): Record<string, Motion> =>
  Object.fromEntries(Object.entries(clips).map(([name, motion]) => [name, layered(motion, () => pose)]));

/** Swings to either side of 0 `beats` times, `lag` degrees behind the beat, and is 0 at both ends of a clip. */
export const sway = (t: number, lag = 0, beats = 1): number => sin(360 * beats * t - lag) + sin(lag);
