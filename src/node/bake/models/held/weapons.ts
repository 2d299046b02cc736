import { type Blueprint, moved, on, reshaped } from '../blueprint';
import { ramp } from '../geometry/scalar';
import { carry, rotation } from '../geometry/transform';
import { add } from '../geometry/vector';
import { BOMB_RADIUS, bombParts, FUSE_END, sparkParts, sputter } from '../items/bomb';
import { BOLT_AT, boltParts, bowstring, crossbowParts, STRING_AT } from '../items/crossbow';
import { swordParts } from '../items/sword';
import { keyed, layered, type Motion, type Pose, together } from '../motion/pose';
import { ARM_JOINTS, armParts, breathing, drawnIn, palmOf } from './arm';

const GRIP_RADIUS = 0.015;
const GRIP = palmOf(GRIP_RADIUS);

export function handSword(): Blueprint {
  const guard: Pose = { arm: { x: 0.48, y: -0.29, z: 0.48, pitch: -18, yaw: -20, roll: -4 }, hand: { pitch: 32 } };
  const drawn: Pose = { arm: { x: 0.48, y: -0.17, z: 0.5, pitch: -22, yaw: -2, roll: -38 }, hand: { pitch: 14 } };
  const across: Pose = { arm: { x: 0.12, y: -0.16, z: 0.48, pitch: -12, yaw: -32, roll: -62 }, hand: { pitch: 26 } };
  const through: Pose = { arm: { x: -0.2, y: -0.2, z: 0.44, pitch: -12, yaw: -68, roll: -66 }, hand: { pitch: 70 } };
  const trailing: Pose = { arm: { x: -0.2, y: -0.29, z: 0.42, pitch: -2, yaw: -72, roll: -62 }, hand: { pitch: 76 } };
  const spent: Pose = { arm: { x: 0.52, y: -0.3, z: 0.48, pitch: 2, yaw: 6, roll: -24 }, hand: { pitch: 70 } };
  return {
    parts: [
      ...armParts(GRIP_RADIUS),
      ...on(
        'hand',
        reshaped((mesh) => mesh.turn(0, 62).move(...GRIP), swordParts()),
      ),
    ],
    skeleton: { joints: ARM_JOINTS },
    clips: {
      idle: drawnIn(breathing(guard)),
      attack: drawnIn(keyed([0, guard], [0.15, drawn], [0.32, across], [0.48, through], [0.64, trailing], [1, spent])),
      spent: drawnIn(breathing(spent, 2.6)),
    },
  };
}

export function handCrossbow(): Blueprint {
  const aimed: Pose = { arm: { x: 0.43, y: -0.28, z: 0.43, pitch: -16, yaw: -8, roll: 10 }, string: { pitch: 90 } };
  const shifted = (change: Pose) => together(aimed, change);
  const level = { x: -0.12, y: 0.04, pitch: 8, roll: -6 };
  const recoil = keyed(
    [0, aimed],
    [0.1, shifted({ arm: level })],
    [0.22, shifted({ arm: { ...level, z: -0.06, y: 0.06, pitch: -4 }, hand: { pitch: -12 } })],
    [0.42, shifted({ arm: { ...level, x: -0.08 } })],
    [0.7, shifted({ arm: { y: -0.3, pitch: 30, roll: 20 } })],
    [1, aimed],
  );
  // It is spanned and loaded again while it is out of sight.
  const shot: Motion = (t) => {
    const empty = ramp(0.75, 0.7, t);
    return {
      string: { squash: 0.97 * ramp(0.1, 0.15, t) * empty },
      bolt: { z: 0.5 * ramp(0.1, 0.2, t) * ramp(0.6, 0.5, t), shrink: ramp(0.15, 0.2, t) * empty },
    };
  };
  const [stringAt, boltAt] = [add(GRIP, STRING_AT), add(GRIP, BOLT_AT)];
  return {
    parts: [
      ...armParts(GRIP_RADIUS),
      ...on('hand', moved(GRIP, crossbowParts())),
      ...on('string', moved(stringAt, bowstring())),
      ...on(
        'bolt',
        reshaped((mesh) => mesh.turn(90).move(...boltAt), boltParts()),
      ),
    ],
    skeleton: {
      joints: { ...ARM_JOINTS, string: { pivot: stringAt, parent: 'hand' }, bolt: { pivot: boltAt, parent: 'hand' } },
    },
    clips: { idle: drawnIn(breathing(aimed)), attack: drawnIn(layered(recoil, shot)) },
  };
}

export function handBomb(): Blueprint {
  const [centre, upright] = [palmOf(BOMB_RADIUS), 55];
  const ready: Pose = {
    arm: { x: 0.43, y: -0.28, z: 0.47, pitch: -26, yaw: -22, roll: -upright },
    hand: { pitch: 16 },
  };
  const lob = keyed(
    [0, ready],
    [0.15, together(ready, { arm: { x: 0.02, y: -0.07, z: -0.05, pitch: 16 } })],
    [0.35, together(ready, { arm: { x: -0.2, y: 0.17, z: 0.16, pitch: -6, roll: -20 } })],
    [0.45, together(ready, { arm: { x: -0.22, y: 0.21, z: 0.15, pitch: -14, roll: -20 }, hand: { yaw: -20 } })],
    [0.72, together(ready, { arm: { y: -0.3, pitch: 24 } })],
    [1, ready],
  );
  // The next one is taken up while the hand is out of sight.
  const release: Motion = (t) => {
    const flown = ramp(0.28, 0.5, t) * ramp(0.65, 0.55, t);
    return { shell: { z: 0.5 * flown, x: -0.05 * flown, shrink: ramp(0.35, 0.45, t) * ramp(0.75, 0.7, t) } };
  };
  const held = reshaped((mesh) => mesh.turn(0, 0, upright).move(...centre), on('shell', bombParts()), sparkParts());
  const spark = { pivot: add(centre, carry(rotation(0, 0, upright), FUSE_END)), parent: 'shell' };
  return {
    parts: [...armParts(BOMB_RADIUS), ...held],
    skeleton: { joints: { ...ARM_JOINTS, shell: { pivot: centre, parent: 'hand' }, spark } },
    clips: { idle: drawnIn(layered(breathing(ready), sputter)), attack: drawnIn(layered(lob, release, sputter)) },
  };
}
