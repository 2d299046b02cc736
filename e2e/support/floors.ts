import { readLevel } from '../../src/core/formats/level-file';
import { generateFloor } from '../../src/core/generator/floor';
import { requestOf } from '../../src/core/play/run';
import { TEMPLATES } from '../bench/templates';

/** The floor of a run as Node makes it, with the data of its `file`. */
export function floorOf(run, above) {
  const { file } = generateFloor(requestOf(run, above), TEMPLATES);
  return { ...readLevel(file), file };
}
