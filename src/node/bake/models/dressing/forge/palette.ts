import { worn } from '../../finish/materials';

export const BASALT = worn([74, 72, 78], 0.25, 0, 12, 0.6);
/** Blackened, and bright on its edges. */
export const WROUGHT = worn([64, 64, 72], 0.55, 0.7, 16, 0.9);
export const FIREBRICK = worn([134, 84, 62], 0.1, 0, 14, 0.3);
