import { detailed, made, on, type Part, reshaped } from '../../blueprint';
import { BRASS, BRONZE } from '../../finish/materials';
import { hoop, lathe } from '../../geometry/lofts';
import { dice } from '../../geometry/noise';
import { blade, block } from '../../geometry/solids';
import { ARMOUR, EMBER, FLESH, SLAG } from './palette';

export function maul(): Part[] {
  const cap = lathe(8, [0.2, 0.16, 0.275, 0.16, 0.275, 0.23, 0.25, 0.24, 0.29, 0.35, 0.24, 0.4, 0, 0.43])
    .turn(0, 22.5)
    .turn(90);
  const rim = hoop(0.28, 0.022, 8, 4).move(0, 0.35, 0).turn(0, 22.5).turn(90);
  const brand = hoop(0.185, 0.012, 8, 3).move(0, 0.408, 0).turn(0, 22.5).turn(90);
  const rune = blade([0, -0.14, 0.07, 0, 0, 0.14, -0.07, 0], 0.03).turn(0, 90).move(0.215, 0, 0);
  const spikes = lathe(4, [0.075, 0, 0, 0.1])
    .move(0.115, 0.4, 0)
    .around(4)
    .map((mesh) => mesh.turn(90));
  const haft = lathe(8, [0.09, 0.15, 0.09, 0.28, 0.05, 0.32, 0.045, 1, 0.08, 1.03, 0.09, 1.09, 0, 1.18]);
  const parts = [
    made(SLAG, block(0.42, 0.44, 0.46, dice(3))),
    made(FLESH, cap, cap.turn(0, 180)),
    made(ARMOUR, rim, rim.turn(0, 180)),
    detailed(3, made(EMBER, brand, brand.turn(0, 180))),
    made(BRONZE, haft),
    made(
      BRASS,
      [0.38, 0.48, 0.58].map((y) => hoop(0.052, 0.016, 8, 4).move(0, y, 0)),
    ),
    made(
      BRASS,
      spikes,
      spikes.map((mesh) => mesh.turn(0, 180)),
    ),
    detailed(3, made(EMBER, rune.pair())),
  ];
  const held = reshaped((mesh) => mesh.move(0, -0.82, 0).turn(-24).move(0.92, 1.17, 0.39), ...parts);
  return on('rightHand', held);
}
