import { closeUp, detailed, made, on, type Part, reshaped, smoothed, standIn } from '../../blueprint';
import { BRASS, IRON, SOOT } from '../../finish/materials';
import { cog } from '../../geometry/cog';
import { disc, lathe, tube } from '../../geometry/lofts';
import { LENS, RED_LIGHT } from './anatomy';

export function head(): Part[] {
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
