import { type Blueprint, detailed, made, type Part } from '../blueprint';
import { BRASS, IRON, OAK } from '../finish/materials';
import { hoop, lathe, stud } from '../geometry/lofts';
import type { Mesh } from '../geometry/mesh';
import { dice } from '../geometry/noise';
import { series } from '../geometry/scalar';
import { blade, box } from '../geometry/solids';

export const bothFaces = (meshes: Mesh[]) => meshes.flatMap((mesh) => mesh.around(2));

export function lattice(): Part[] {
  const roll = dice(2);
  const stiles = box(0.075, 1.3, 0.044).move(0.4625, 0.65, 0).pair();
  const bars = series(5, (i) =>
    box(0.036, 1.26, 0.026)
      .turn(0, roll(-5, 5), roll(-0.3, 0.3))
      .move(0.148 * (i - 2), 0.65, 0),
  );
  const battens = [0.24, 0.72, 1.08].map((y) => box(0.88, 0.032, 0.036).turn(0, 0, roll(-0.4, 0.4)).move(0, y, 0));
  const railHeights = [0.05, 0.42, 0.9, 1.255];
  const rails = railHeights.map((y) => box(0.9, 0.078, 0.04).move(0, y, 0));
  const straps = railHeights.map((y) => box(0.99, 0.034, 0.05, 0.003).move(0, y, 0));
  const rivets = railHeights.flatMap((y) => series(7, (i) => stud(0.012).move(0.152 * (i - 3), y, 0.025)));
  return [...made(OAK, stiles, bars, battens, rails), ...made(IRON, straps, bothFaces(rivets))];
}

/** An oak lattice, opened by its ring. */
export function gate(): Blueprint {
  const escutcheon = blade(
    [0, -0.1, 0.04, -0.04, 0.075, 0, 0.04, 0.04, 0, 0.09, -0.04, 0.04, -0.075, 0, -0.04, -0.04],
    0.04,
    0.85,
  );
  const pull = [hoop(0.05, 0.008, 16, 5).turn(90).move(0, 0.495, 0.027), stud(0.022, 8).move(0, 0.545, 0.021)];
  return {
    parts: [...lattice(), ...made(IRON, escutcheon.move(0, 0.52, 0)), ...detailed(1.5, made(BRASS, bothFaces(pull)))],
  };
}

/** Iron bars with no handhold. The cog says that a mechanism works it. */
export function portcullis(): Blueprint {
  const columns = series(8, (i) => 0.132 * (i - 3.5));
  const rows = [0.17, 0.4, 0.72, 1, 1.27];
  const bar = lathe(4, [0, 0, 0.028, 0.085, 0.016, 0.11, 0.016, 0.4, 0.016, 0.72, 0.016, 1, 0.016, 1.3, 0, 1.3]);
  const bands = rows.map((y) => box(1, 0.036, 0.038).move(0, y, 0));
  const rivets = rows.flatMap((y) => columns.map((x) => stud(0.012, 4).move(x, y, 0.019)));
  const wheel = lathe(20, [0.058, -0.026, 0.086, -0.026, 0.086, 0.026, 0.058, 0.026, 0.058, -0.026]);
  const teeth = box(0.03, 0.044, 0.036).move(0, 0, 0.096).around(10);
  const spokes = box(0.016, 0.046, 0.06).move(0, 0, 0.035).around(3);
  const hub = lathe(8, [0, -0.034, 0.024, -0.026, 0.024, 0.026, 0, 0.034]);
  const cog = [wheel, hub, ...teeth, ...spokes].map((mesh) => mesh.turn(90).move(0, 0.72, 0));
  return {
    parts: [
      ...detailed(
        3,
        made(
          IRON,
          columns.map((x) => bar.move(x, 0, 0)),
        ),
      ),
      ...made(IRON, bands, bothFaces(rivets)),
      ...made(BRASS, cog),
    ],
  };
}
