import { History } from '../../src/core/play/history';
import { DRINK, WAIT } from '../../src/core/sim/command';
import { COMPASS, rotate } from '../../src/core/sim/direction';
import { hashState } from '../../src/core/sim/hash';

/** What each input should do, with no controller and no page: a facing, and a history to send commands to. */
export function modelOf(level) {
  const history = new History(level);
  const model = { history, facing: level.setting.facing, isMapOpen: false };
  const turn = (quarters) => () => Object.assign(model, { facing: rotate(model.facing, quarters) });
  const send =
    (verb, quarters = 0) =>
    () =>
      history.play({ verb, direction: rotate(model.facing, quarters) }, model.facing);
  const step = (quarters) => () => {
    // On the map, a step goes by the compass and turns the player its way.
    if (model.isMapOpen) model.facing = quarters;
    send('step', model.isMapOpen ? 0 : quarters)();
  };
  model.inputs = {
    KeyW: step(0),
    KeyD: step(1),
    KeyS: step(2),
    KeyA: step(3),
    KeyF: send('use'),
    KeyV: send('sword'),
    Digit1: send('bomb'),
    Digit2: send('crossbow'),
    Digit3: () => history.play(DRINK, model.facing),
    Space: () => history.play(WAIT, model.facing),
    KeyE: turn(1),
    KeyQ: turn(-1),
    KeyX: turn(0),
    lookRight: turn(1),
    lookLeft: turn(-1),
    Backspace: () => Object.assign(model, { facing: history.undo()?.facing ?? model.facing }),
    KeyY: () => {
      const entry = history.redo();
      if (entry) model.facing = entry.action === 'restart' ? level.setting.facing : entry.facing;
    },
    KeyR: () => {
      history.restart(model.facing);
      model.facing = level.setting.facing;
    },
  };
  model.expected = () => ({ hash: hashState(history.state), turn: history.state.turn, facing: COMPASS[model.facing] });
  return model;
}
