import type { Face } from './face';
import type { Fitting } from './fittings';
import { moulding, type Section } from './moulding';
import type { Roof } from './roof';

/** So little exposed that any stone passes for iron. */
const ROD: Section = [-1, 0, 1, 0, -1].map((across, i) => [across * 0.016, [0, 1, 0, -1, 0][i] * 0.016, 0.4]);

/** The rod that carries a prop which hangs lower than the roof. */
export function hanger(roof: Roof, { place, x, y, lift }: Fitting): Face[] {
  const top = roof.heightAt({ x, y });
  if (place !== 'roof' || lift >= top) return [];
  const stations = [lift, top].map((height) => ({ at: [x, height, y], across: [1, 0, 0], out: [0, 0, 1] }) as const);
  return moulding(stations, ROD, 0);
}
