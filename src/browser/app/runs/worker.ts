import { printLevel } from '../../../core/formats/print-level';
import { type FloorRequest, generateFloor } from '../../../core/generator/floor';
import { STOCK_TEMPLATES } from '../../../core/generator/stock-templates';

addEventListener('message', ({ data }: MessageEvent<FloorRequest>) => {
  postMessage(printLevel(generateFloor(data, STOCK_TEMPLATES).file));
});
