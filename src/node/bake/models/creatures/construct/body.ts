import { bothSides, closeUp, detailed, made, on, type Part, reshaped, smoothed, standIn } from '../../blueprint';
import { BRASS, glowing, IRON, STEEL } from '../../finish/materials';
import { cog } from '../../geometry/cog';
import { ball, disc, hoop, lathe, sheet, stud, tube } from '../../geometry/lofts';
import { cos, mix, sin, trace } from '../../geometry/scalar';
import { distance, type Vec } from '../../geometry/vector';
import { EDGE, ELBOW, HEART, LEGS, pin, SHOULDER } from './anatomy';
import { head } from './head';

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
