import { bothSides, closeUp, detailed, made, on, type Part, reshaped, smoothed, standIn } from '../../blueprint';
import { BRASS, coated, glowing, IRON, SOOT, STEEL, worn } from '../../finish/materials';
import { cog } from '../../geometry/cog';
import { ball, disc, hoop, lathe, sheet, stud, tube } from '../../geometry/lofts';
import { cos, mix, ramp, sin, trace } from '../../geometry/scalar';
import { carry, rotation } from '../../geometry/transform';
import { distance, type Vec } from '../../geometry/vector';

const LEG: Vec[] = [
  [0, 0.35, 0.07],
  [0, 0.36, 0.27],
  [0, 0, 0.39],
];
const legAt = (yaw: number) => LEG.map((point) => carry(rotation(0, yaw, 0), point));
/** Hip, knee and foot. */
export const LEGS = { right: legAt(60), left: legAt(-60), rear: legAt(180) };
export const SHOULDER: Vec = [0.125, 0.56, 0];
export const ELBOW: Vec = [0.28, 0.52, 0.04];
export const LENS: Vec = [0, 0.71, 0.03];
export const HEART: Vec = [0, 0.495, 0];

const EDGE = worn([176, 184, 196], 0.85, 0.8, 20, 0.2);
const RED_LIGHT = coated(glowing([255, 44, 28]), glowing([255, 214, 150]), ({ point }) =>
  ramp(0.026, 0, Math.hypot(point[0], point[1] - LENS[1])),
);
const pin = (radius: number, length: number) =>
  lathe(8, [0, -length, radius, -0.7 * length, radius, 0.7 * length, 0, length]).turn(0, 0, 90);

/** An open cage between two brass bowls, with the works on show. */
function hull(): Part[] {
  const bowl = lathe(
    12,
    [0, 0.26, 0.03, 0.3, 0.075, 0.325, 0.08, 0.37, 0.06, 0.38, 0.105, 0.42, 0.108, 0.435, 0, 0.435],
  );
  const yoke = lathe(12, [0, 0.555, 0.135, 0.555, 0.138, 0.572, 0.1, 0.61, 0.045, 0.625, 0.04, 0.635, 0, 0.635]);
  const ribs = tube(
    [
      [0, 0.43, 0.1],
      [0, 0.49, 0.128],
      [0, 0.56, 0.126],
    ],
    0.009,
    4,
  )
    .turn(0, 45)
    .around(4);
  const rivets = stud(0.009, 4).turn(-40).move(0, 0.588, 0.121).around(10);
  const key = [
    hoop(0.042, 0.011, 8, 4).turn(0, 0, 90).move(0, 0.05, -0.25),
    hoop(0.042, 0.011, 8, 4).turn(0, 0, 90).move(0, -0.05, -0.25),
    tube(
      [
        [0, 0, -0.05],
        [0, 0, -0.26],
      ],
      0.012,
    ),
  ];
  return [
    ...on(
      'body',
      made(BRASS, bowl, yoke),
      made(IRON, lathe(8, [0.06, 0.43, 0.06, 0.56]), lathe(6, [0.022, 0.63, 0.022, 0.68])),
      closeUp(made(IRON, ribs, rivets)),
    ),
    ...on('wheel', closeUp(detailed(1.5, made(BRASS, cog(0.066, 0.03, 0.016, 8).turn(90).move(0, HEART[1], 0.095))))),
    ...on('wheel', detailed(2, made(glowing([255, 84, 36], 0.8), disc(0.03, 0, 6).move(0, HEART[1], 0.095)))),
    ...on(
      'key',
      smoothed(
        made(
          BRASS,
          key.map((mesh) => mesh.move(...HEART)),
        ),
      ),
    ),
  ];
}

function head(): Part[] {
  const casing = lathe(12, [0, -0.1, 0.05, -0.08, 0.074, -0.03, 0.074, 0.03, 0.06, 0.05, 0.06, 0.07]);
  const bezel = lathe(12, [0.06, 0.06, 0.072, 0.068, 0.072, 0.1, 0.058, 0.1, 0.055, 0.08]);
  const visor = lathe(8, [0.08, 0.02, 0.086, 0.14], 150).turn(0, 180);
  const glass = lathe(12, [0.046, 0.083, 0.028, 0.1, 0, 0.108]);
  const aimed = reshaped(
    (mesh) => mesh.turn(90).move(...LENS),
    on(
      'head',
      made(BRASS, casing),
      made(IRON, bezel),
      closeUp(detailed(2, made(BRASS, visor, visor.lining(0.004))), made(SOOT, lathe(12, [0.058, 0.081, 0, 0.081]))),
    ),
    on('eyes', smoothed(detailed(3, made(RED_LIGHT, glass)))),
  );
  return [
    ...aimed,
    ...on(
      'halo',
      closeUp(detailed(1.5, made(BRASS, cog(0.15, 0.1, 0.014, 12).turn(90).move(0, LENS[1], -0.04)))),
      standIn(
        made(
          BRASS,
          disc(0.145, 0.1, 7)
            .around(2)
            .map((mesh) => mesh.move(0, LENS[1], -0.04)),
        ),
      ),
    ),
    ...on(
      'halo',
      closeUp(
        made(
          IRON,
          tube(
            [
              [0, 0, 0.06],
              [0, 0, 0.108],
            ],
            0.008,
            4,
          )
            .around(3)
            .map((mesh) => mesh.turn(90).move(0, LENS[1], -0.04)),
        ),
      ),
    ),
  ];
}

function arm(): Part[] {
  // A sickle: the spine is at u = 0 and the edge at u = 1.
  const face = (steps: number) =>
    sheet(1, steps, (u, v) => {
      const [angle, breadth] = [mix(-30, 75, v), 0.062 * (1 - v) ** 0.6 * Math.min(1, 0.35 + 5 * v)];
      const radius = 0.2 - breadth * u;
      return [0.173 - radius * cos(angle), 0.13 + radius * sin(angle), 0.008 * (1 - u) * (1 - v)];
    });
  const sides = (steps: number) => [face(steps), face(steps).scale(1, 1, -1)];
  const spine = tube(
    trace(7, (t): Vec => [0.173 - 0.2 * cos(mix(-38, 45, t)), 0.13 + 0.2 * sin(mix(-38, 45, t)), 0]),
    (t) => 0.015 - 0.01 * t,
    4,
  );
  const reach = distance(SHOULDER, ELBOW);
  const rod = [
    made(IRON, lathe(6, [0.012, 0, 0.012, reach])),
    made(BRASS, lathe(8, [0.024, 0.02, 0.024, 0.09, 0.012, 0.1])),
  ];
  return bothSides(
    on(
      'rightArm',
      closeUp(
        smoothed(made(IRON, ball(0.042).move(...SHOULDER))),
        reshaped((mesh) => mesh.aim(SHOULDER, ELBOW), ...rod),
      ),
      standIn(made(BRASS, lathe(3, [0.032, 0, 0.02, reach]).aim(SHOULDER, ELBOW))),
    ),
    on(
      'rightBlade',
      reshaped(
        (mesh) =>
          mesh
            .turn(0, -135)
            .turn(28, 0, -8)
            .move(...ELBOW),
        closeUp(detailed(2, made(EDGE, sides(10))), made(BRASS, spine, pin(0.03, 0.02).turn(0, 90))),
        standIn(made(EDGE, sides(4))),
      ),
    ),
  );
}

function leg(name: string, [hip, knee, foot]: Vec[]): Part[] {
  const [thigh, shin] = [distance(hip, knee), distance(knee, foot)];
  const spring = tube(
    trace(20, (t): Vec => [0.021 * cos(1440 * t), mix(0.09, thigh - 0.03, t), 0.021 * sin(1440 * t)]),
    0.0045,
    3,
  );
  const greave = lathe(6, [0, -0.1, 0.024, -0.03, 0.036, 0.04, 0.018, 0.19, 0.022, 0.2, 0.01, 0.21]);
  const hinge = pin(0.034, 0.04)
    .turn(0, (Math.atan2(knee[0], knee[2]) * 180) / Math.PI)
    .move(...knee);
  return [
    ...on(
      `${name}Thigh`,
      reshaped(
        (mesh) => mesh.aim(hip, knee),
        closeUp(
          made(IRON, lathe(6, [0.026, 0, 0.026, 0.08, 0.012, 0.085, 0.012, thigh])),
          smoothed(detailed(2, made(BRASS, spring))),
        ),
        standIn(made(IRON, lathe(3, [0.03, 0, 0.024, thigh]))),
      ),
    ),
    ...on(
      `${name}Shin`,
      closeUp(made(IRON, hinge)),
      reshaped(
        (mesh) => mesh.aim(knee, foot),
        closeUp(
          made(BRASS, greave),
          detailed(2, made(STEEL, lathe(5, [0.011, 0.2, 0.011, shin - 0.07, 0.018, shin - 0.06, 0, shin]))),
        ),
        standIn(made(BRASS, lathe(3, [0, -0.1, 0.046, 0.02, 0.008, shin]))),
      ),
    ),
  ];
}

export const body = (): Part[] => [
  ...hull(),
  ...head(),
  ...arm(),
  ...Object.entries(LEGS).flatMap(([name, at]) => leg(name, at)),
];
