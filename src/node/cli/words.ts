import type { Cell, Grid } from '../../core/sim/grid';

export const where = ({ grid }: { grid: Grid }, cell: Cell): string => `[${grid.point(cell).join(', ')}]`;
export const named = (kind: string, id?: string): string => (id === undefined ? kind : `${kind} ${id}`);
