import type { Point } from '../sim/grid';
import type { Field } from './field';

/**
 * Reads one part of a level that the rest can do without: the part at a cell, or that of an item of a list or the legend.
 * The editor's notes a fault and gives nothing, so that it finds them all.
 */
export type Attempt = <Part>(read: () => Part, where?: Point | Field) => Part | undefined;

/** Stops at the first fault. */
export const strictly: Attempt = (read) => read();
