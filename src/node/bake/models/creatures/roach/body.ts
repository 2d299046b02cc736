import { bothSides, closeUp, detailed, made, on, type Part, reshaped, smoothed, standIn } from '../../blueprint';
import { coated } from '../../finish/materials';
import { ALL_ROUND, ball, form, lathe, patch, sheet, tube } from '../../geometry/lofts';
import type { Mesh } from '../../geometry/mesh';
import { cos, graph, mix, ramp, series, sin, trace } from '../../geometry/scalar';
import { add, blend, type Vec } from '../../geometry/vector';
import { strand } from '../strand';
import { AMBER_CHITIN, BARB, BELLY, CHITIN, LEGS } from './anatomy';
import { head } from './head';

/** The trunk is built standing on its tail, belly to the front, and then tipped. */
const reared = (mesh: Mesh) => mesh.turn(42).move(0, 0.05, -0.3);
const TRUNK = form([
  [0, 0, 0, 0],
  [0.05, 0.075, 0.04, 0],
  [0.2, 0.14, 0.075, 0],
  [0.36, 0.125, 0.075, 0],
  [0.5, 0.09, 0.065, 0],
  [0.6, 0.03, 0.03, 0],
]);

function trunk(): Part[] {
  const SEGMENTS = 9;
  const segments = sheet(10, 2 * SEGMENTS, (u, v) => {
    const row = Math.round(v * 2 * SEGMENTS);
    return TRUNK(
      mix(...ALL_ROUND, u),
      (0.6 * (Math.ceil(row / 2) - (row % 2) * 0.8)) / SEGMENTS,
      row % 2 ? 0.008 : -0.008,
    );
  });
  const cercus = lathe(4, [0.014, 0, 0, 0.1]).aim([0.04, 0.04, 0], [0.1, -0.03, -0.05]);
  const hoodAt = (u: number, v: number): Vec => {
    const [reach, angle] = [sin(90 * (1 - v)), 360 * u];
    const x = 0.15 * reach * sin(angle) * (1 - 0.18 * cos(angle));
    return [x, 0.05 * cos(90 * (1 - v)) - 2.4 * x * x, 0.125 * reach * cos(angle)];
  };
  const hood = sheet(16, 4, hoodAt);
  return on(
    'body',
    reshaped(
      reared,
      closeUp(smoothed(detailed(1.5, made(BELLY, segments))), made(BARB, cercus.pair())),
      standIn(made(BELLY, patch(TRUNK, ALL_ROUND, [0, 0.6], 5, 4))),
    ),
    reshaped(
      (mesh) => mesh.turn(-30).move(0, 0.54, 0.1),
      smoothed(
        made(
          coated(CHITIN, AMBER_CHITIN, ({ point: [x, y, z] }) => ramp(0.1, 0.135, Math.hypot(x, y - 0.54, z - 0.1))),
          hood,
        ),
        made(CHITIN, hood.lining(0.006)),
      ),
      closeUp(
        smoothed(
          made(
            AMBER_CHITIN,
            tube(
              trace(16, (u) => hoodAt(u, 0)),
              0.008,
              4,
            ),
          ),
        ),
      ),
    ),
  );
}

function wing(): Part[] {
  const width = graph([
    [0, 0.015],
    [0.12, 0.11],
    [0.45, 0.185],
    [0.8, 0.165],
    [1, 0.09],
  ]);
  const at = (u: number, v: number, lift = 0): Vec => {
    const [reach] = width(v);
    return [0.003 + reach * sin(90 * (1 - u)), mix(-0.05, 0.54, v), -(0.55 * reach + 0.012) * cos(90 * (1 - u)) - lift];
  };
  const shell = sheet(5, 10, at);
  const veins = [0.35, 0.6, 0.82].map((u) =>
    tube(
      trace(6, (v) => at(u, mix(0.06, 0.95, v))),
      0.003,
      3,
    ),
  );
  const edge = tube(
    trace(10, (v) => at(0, v)),
    0.006,
    3,
  );
  const parts = [
    made(CHITIN, shell),
    made(AMBER_CHITIN, shell.lining(0.004)),
    closeUp(detailed(2, made(AMBER_CHITIN, veins, edge))),
  ];
  return on('rightWing', smoothed(reshaped(reared, ...parts)));
}

function leg(name: string, [hip, knee, foot]: Vec[]): Part[] {
  const [upper, lower] = name === 'Fore' ? ['rightFore', 'rightFore'] : [`right${name}Thigh`, `right${name}Shin`];
  const ankle = add(blend(knee, foot, 0.6), [0.025, 0.01, 0]);
  const barbs = series(4, (i) => {
    const from = blend(knee, ankle, 0.15 + 0.27 * i);
    return lathe(3, [0.007, 0, 0, 0.055]).aim(from, add(blend(from, foot, 0.2), [i % 2 ? -0.04 : 0.06, 0, 0.03]));
  });
  const claw =
    name === 'Fore'
      ? strand(BARB, [foot, add(foot, [-0.03, 0.02, 0.05]), add(foot, [-0.07, -0.05, 0.09])], [0.013, 0.011, 0])
      : [];
  return [
    ...on(upper, strand(AMBER_CHITIN, [hip, knee], [0.022, 0.03, 0.015])),
    ...on(lower, strand(CHITIN, [knee, ankle, foot], [0.018, 0.014, 0.011, name === 'Fore' ? 0.012 : 0]), claw),
    ...on(lower, closeUp(smoothed(detailed(2, made(BARB, barbs)), made(CHITIN, ball(0.021, 6, 3).move(...knee))))),
  ];
}

export const body = (): Part[] => [
  ...trunk(),
  ...head(),
  ...bothSides(wing(), ...Object.entries(LEGS).map(([name, at]) => leg(name, at))),
];
