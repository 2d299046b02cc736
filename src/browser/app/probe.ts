import { COMPASS } from '../../core/sim/direction';
import { hashState } from '../../core/sim/hash';
import { packOf, reportOf } from '../../core/sim/report';
import type { State } from '../../core/sim/state';
import type { Director } from './director';

/** Gives tests and tools `window.lockstep`. Each key is worked out when it is read, and none can change the game. */
export function exposeProbe(director: Director): void {
  const { projector } = director;
  const session = () => director.session.peek();
  const ofState = (read: (state: State) => unknown) => () => {
    const state = session()?.game.state;
    return state && read(state);
  };
  const isReady = (): boolean => {
    const current = session();
    return current !== undefined && projector.hasDrawn(current);
  };
  const readers: Record<string, () => unknown> = {
    ready: isReady,
    idle: () => isReady() && session()?.isIdle,
    status: ofState(({ status }) => status),
    turn: ofState(({ turn }) => turn),
    player: ofState((state) => reportOf(state).player),
    hearts: ofState(({ hearts }) => hearts),
    pack: ofState(packOf),
    wounds: ofState((state) => reportOf(state).wounds),
    creatures: ofState((state) => reportOf(state).creatures),
    hash: ofState(hashState),
    facing() {
      const facing = session()?.controller.facing;
      return facing === undefined ? undefined : COMPASS[facing];
    },
    yaw: () => projector.camera?.yaw,
    pitch: () => projector.camera?.pitch,
    cameraHeight: () => projector.camera?.height,
    cameraRoll: () => projector.camera?.roll,
  };
  const probe = {};
  for (const [key, get] of Object.entries(readers)) Object.defineProperty(probe, key, { get, enumerable: true });
  Object.defineProperty(window, 'lockstep', { value: Object.freeze(probe) });
}
