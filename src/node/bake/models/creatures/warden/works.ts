import { bothSides, chiselled, closeUp, detailed, made, moved, on, type Part, reshaped } from '../../blueprint';
import { BRASS, BRONZE, IRON, OAK, POLISHED } from '../../finish/materials';
import { cog } from '../../geometry/cog';
import { lathe, stud, tube } from '../../geometry/lofts';
import type { Mesh } from '../../geometry/mesh';
import { series } from '../../geometry/scalar';
import { blade, box } from '../../geometry/solids';
import { add, blend, distance, type Vec } from '../../geometry/vector';
import { spike } from '../features';
import { LEGS, MAW, PAINT, PLATE, SHOULDER, WHITE_HEAT } from './anatomy';

const forward = (sides: number, profile: number[], arc?: number): Mesh => lathe(sides, profile, arc).turn(90);

/** A bombard, with four toothed jaws that close over its muzzle. */
export function cannon(): Part[] {
  const barrel = forward(
    16,
    [
      0.28, -0.5, 0.28, -0.28, 0.24, -0.26, 0.22, -0.15, 0.255, -0.14, 0.255, -0.1, 0.22, -0.09, 0.23, -0.04, 0.275,
      -0.02, 0.275, 0.02, 0.19, 0.02,
    ],
  );
  const jaws = series(4, (i) => {
    const shell = forward(4, [0.265, 0, 0.27, 0.06, 0.22, 0.14, 0.2, 0.13, 0.225, 0.05, 0.21, 0], 72).turn(0, 0, 180);
    const teeth = [-22, 0, 22].map((roll) =>
      spike([0, 0.215, 0.12], [0, roll ? 0.13 : 0.08, 0.2], 0.034).turn(0, 0, roll),
    );
    return on(
      `jaw${i}`,
      reshaped(
        (mesh) => mesh.turn(0, 0, 45 + 90 * i),
        detailed(2, made(PLATE, shell)),
        detailed(1.5, made(POLISHED, teeth)),
      ),
    );
  });
  return moved(
    MAW,
    on(
      'barrel',
      detailed(1.5, made(BRONZE, barrel)),
      detailed(4, made(WHITE_HEAT, forward(12, [0.195, 0.02, 0.15, -0.05, 0.07, -0.08, 0, -0.08]))),
    ),
    ...jaws,
  );
}

function leg(name: string, [hip, knee, foot]: Vec[]): Part[] {
  const facing = (Math.atan2(knee[0] - hip[0], knee[2] - hip[2]) * 180) / Math.PI;
  const at = (point: Vec, mesh: Mesh) => mesh.turn(0, facing).move(...point);
  const reach = distance(hip, knee);
  const beam = box(0.16, reach, 0.16)
    .move(0, reach / 2, 0)
    .aim(hip, knee);
  const gears = cog(0.16, 0.03, 0.035, 9).turn(0, 0, 90).move(0.095, 0, 0).pair();
  const greave = (size: number, z: number) =>
    blade([0, -0.36, 0.13, -0.24, 0.17, 0.16, 0, 0.34, -0.17, 0.16, -0.13, -0.24], 0.09, 0.5)
      .scale(size, size, 1)
      .turn(-6)
      .move(0, -0.18, z);
  const toes = spike([0, -0.045, 0.06], [0, -0.1, 0.23], 0.055).around(4);
  return [
    ...on(
      `${name}Thigh`,
      chiselled(made(OAK, beam)),
      closeUp(made(BRASS, tube([add(hip, [0, -0.18, 0]), blend(hip, knee, 0.8)], 0.03, 6))),
    ),
    ...on(
      `${name}Shin`,
      made(IRON, lathe(8, [0.05, 0, 0.05, 0.16, 0.09, 0.18, 0.1, 0.62, 0, 0.7]).aim(foot, knee)),
      chiselled(made(PAINT, at(knee, greave(1, 0.145))), closeUp(made(BRASS, at(knee, greave(1.1, 0.13))))),
      closeUp(
        made(
          BRASS,
          gears.map((gear) => at(knee, gear)),
          at(knee, stud(0.05, 6).move(0, -0.12, 0.18)),
        ),
      ),
      made(PLATE, lathe(8, [0, -0.1, 0.15, -0.1, 0.14, -0.04, 0.06, 0.04]).move(...foot)),
      closeUp(
        made(
          POLISHED,
          toes.map((toe) => toe.turn(0, 45).move(...foot)),
        ),
      ),
    ),
  ];
}

/** A battering ram, slung from the right shoulder. */
function ram(): Part[] {
  const placed = (mesh: Mesh) => mesh.move(0.17, -0.04, 0);
  const roof = series(2, (i) =>
    box(0.26, 0.05, 0.56 - 0.08 * i)
      .turn(0, 0, -20 - 34 * i)
      .move(0.07 + 0.19 * i, 0.16 - 0.12 * i, 0),
  );
  return moved(
    SHOULDER,
    on(
      'body',
      chiselled(made(PAINT, roof)),
      closeUp(
        made(
          BRASS,
          series(3, (i) => spike([0.1, 0.16, 0.18 * (i - 1)], [0.17, 0.34, 0.18 * (i - 1)], 0.04)),
        ),
      ),
    ),
    on(
      'rightRam',
      made(OAK, placed(forward(8, [0, -0.5, 0.095, -0.5, 0.095, 0.42]))),
      chiselled(
        detailed(
          1.5,
          made(PLATE, placed(forward(6, [0.1, 0.36, 0.13, 0.37, 0.12, 0.44, 0.165, 0.5, 0.15, 0.58, 0, 0.76]))),
        ),
      ),
      closeUp(made(IRON, placed(forward(8, [0.09, -0.46, 0.11, -0.45, 0.11, -0.39, 0.09, -0.38])))),
    ),
  );
}

export const limbs = (): Part[] => bothSides(leg('rightFore', LEGS.Fore), leg('rightHind', LEGS.Hind), ram());
