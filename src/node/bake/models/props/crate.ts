import { type Blueprint, detailed, made } from '../blueprint';
import { IRON, OAK, worn } from '../finish/materials';
import { stud } from '../geometry/lofts';
import { dice } from '../geometry/noise';
import { series } from '../geometry/scalar';
import { box } from '../geometry/solids';

export function crate(): Blueprint {
  const roll = dice(6);
  const sides = series(3, (i) =>
    box(0.64, 0.112, 0.024)
      .move(0, 0.103 + 0.117 * i, 0.334)
      .around(4),
  );
  const lid = series(5, (i) =>
    box(0.124, 0.024, 0.66)
      .turn(0, roll(-0.5, 0.5))
      .move(0.13 * (i - 2), 0.412 + roll(0, 0.004), 0),
  );
  const frame = [0.032, 0.402].flatMap((y) => box(0.62, 0.06, 0.05).move(0, y, 0.338).around(4));
  const posts = box(0.066, 0.43, 0.066).move(0.331, 0.216, 0.331).around(4);
  const braces = box(0.66, 0.055, 0.02).turn(0, 0, 27).move(0, 0.217, 0.35).around(4);
  const caps = [0.04, 0.398].flatMap((y) => box(0.11, 0.08, 0.11, 0.006).move(0.312, y, 0.312).around(4));
  const straps = box(0.04, 0.012, 0.72, 0.003).move(0.17, 0.43, 0).pair();
  const nails = [0.04, 0.398].flatMap((y) => stud(0.012).scale(1, 1, 0.5).move(0.305, y, 0.366).pair());
  return {
    parts: [
      ...detailed(4, made(worn([74, 58, 46], 0.05, 0, 5, 0), box(0.66, 0.4, 0.66, 0.004).move(0, 0.205, 0))),
      ...made(OAK, sides.flat(), lid, frame, posts, braces),
      ...made(
        IRON,
        caps,
        straps,
        nails.flatMap((nail) => nail.around(4)),
      ),
    ],
  };
}
