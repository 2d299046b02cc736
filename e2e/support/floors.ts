import { readLevel } from '../../src/core/formats/level-file';
import { generateFloor } from '../../src/core/generator/floor';
import { requestOf } from '../../src/core/play/run';
import { TEMPLATES } from '../bench/templates';

/** The floor of a run as Node makes it. */
export const floorOf = (run, above) => readLevel(generateFloor(requestOf(run, above), TEMPLATES).file);
