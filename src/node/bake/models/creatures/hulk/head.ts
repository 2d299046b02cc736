import { chiselled, detailed, made, on, type Part, reshaped } from '../../blueprint';
import { glowing } from '../../finish/materials';
import { lathe } from '../../geometry/lofts';
import type { Dice } from '../../geometry/noise';
import { rock } from '../../geometry/rocks';
import { blade } from '../../geometry/solids';
import { BASALT, FLINT, PUMICE, THROAT } from './palette';

/** Built about the middle of the skull, then tipped to glare down at a person's height. */
export function head(roll: Dice): Part[] {
  const brow = rock([0.125, 0.052, 0.085], roll, 14).turn(6, 20, 20).move(0.095, 0.075, 0.15);
  const cheek = rock([0.07, 0.06, 0.085], roll).turn(0, 0, 25).move(0.135, -0.065, 0.11);
  const lip = rock([0.11, 0.035, 0.06], roll).move(0, -0.075, 0.155);
  const nose = rock([0.038, 0.065, 0.045], roll).turn(-18).move(0, -0.005, 0.18);
  const jowl = rock([0.06, 0.075, 0.14], roll).turn(28, -18).move(0.125, -0.17, 0.07);
  const chin = rock([0.125, 0.06, 0.085], roll, 14).move(0, -0.245, 0.15);
  const fang = (height: number) => lathe(5, [0.25, 0, 0.22, 0.45, 0, 1]).scale(height);
  const teeth = [
    fang(0.135).turn(12, 0, -14).move(0.105, -0.215, 0.185),
    fang(0.065).move(0.035, -0.205, 0.2),
    fang(0.06).turn(180).move(0.06, -0.09, 0.18),
  ];
  const eye = blade([0.05, 0.026, -0.042, -0.006, -0.026, -0.024, 0.032, -0.016], 0.04).turn(0, 22);
  return reshaped(
    (mesh) => mesh.scale(1.08).turn(16).move(0, 1.38, 0.42),
    on(
      'head',
      detailed(
        1.6,
        chiselled(
          made(BASALT, rock([0.17, 0.15, 0.155], roll, 20)),
          made(PUMICE, rock([0.18, 0.1, 0.19], roll, 16).move(0, 0.11, -0.01), brow.pair()),
          made(PUMICE, cheek.pair(), jowl.pair(), lip, nose, chin),
        ),
        made(
          FLINT,
          teeth.flatMap((tooth) => tooth.pair()),
        ),
      ),
    ),
    on(
      'eyes',
      detailed(6, made(glowing([255, 214, 110]), eye.move(0.088, 0.008, 0.16).pair())),
      detailed(2, made(THROAT, rock([0.12, 0.09, 0.09], roll, 24).move(0, -0.15, 0.08))),
    ),
  );
}
