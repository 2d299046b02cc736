import { closeUp, detailed, made, type Part, standIn } from '../../blueprint';
import { coated, worn } from '../../finish/materials';
import { type Form, form, sheet } from '../../geometry/lofts';
import { noise } from '../../geometry/noise';
import { cos, mix, ramp, series, sin } from '../../geometry/scalar';
import { add, type Vec } from '../../geometry/vector';

const PAPER = coated(worn([186, 180, 168], 0.1, 0, 6, 0.3), worn([104, 94, 90], 0.1, 0, 6, 0.3), ({ batch, point }) =>
  ramp(-0.9, 1, batch + 0.5 * noise(point, 3)),
);

const DOME = form([
  [0, 0.68, 0.68, 0],
  [0.3, 0.72, 0.72, 0],
  [0.6, 0.66, 0.66, 0],
  [0.85, 0.46, 0.46, 0],
  [1.05, 0.08, 0.08, 0],
]);
const SPIRE = form([
  [0, 0.3, 0.3, 0],
  [0.25, 0.24, 0.24, 0],
  [0.5, 0.12, 0.12, 0],
  [0.66, 0.075, 0.075, 0],
]);

/** The dome, hollowed behind each of its four mouths. */
export const MOUND: Form = (angle, y, lift = 0) =>
  DOME(angle, y, lift - 0.3 * ramp(0.35, 0.6, cos(4 * angle)) * ramp(0.56, 0.46, y));

/** Where each spire stands, how far it leans to the right, and its size. */
const SPIRES: [Vec, number, number][] = [
  [[-0.06, 0.8, -0.04], -0.2, 1],
  [[0.34, 0.66, 0.1], 0.5, 0.8],
  [[-0.36, 0.62, 0.2], -0.6, 0.66],
  [[0.06, 0.64, -0.4], 0.2, 0.72],
];

export const spires: Form[] = SPIRES.map(([foot, lean, size]) => (angle, height, lift) => {
  const [x, y, z] = SPIRE(angle, height, lift);
  return add(foot, [size * (x + lean * y * y), size * y, size * z]);
});

/** Scalloped skirts of paper, each lapping over the one below. */
export function papered(body: Form, height: number, layers: number, scallops: number): Part[] {
  const step = height / layers;
  const layer = (index: number) =>
    sheet(5 * scallops, 2, (u, v) => {
      const angle = 360 * u + 47 * index;
      const scallop = Math.abs(sin(180 * scallops * u));
      const wander = 0.4 * noise([sin(angle), 0.35 * index, cos(angle)], 1.3);
      const y = step * (index + wander + (v < 1 ? -0.4 * scallop : 1.6));
      return body(angle, Math.max(y, 0), [-0.03, 0.025 + 0.03 * scallop, -0.015][2 * v]);
    });
  const farLayer = (index: number) =>
    sheet(2 * scallops, 1, (u, v) => body(360 * u, 3 * step * (index + 1.1 * v), mix(0.06, 0, v)));
  return [
    ...closeUp(...series(layers, (i) => detailed(1.3, made(PAPER, layer(i))))),
    ...standIn(...series(layers / 3, (i) => made(PAPER, farLayer(i)))),
  ];
}
