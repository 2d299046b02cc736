import { Lens } from '../../src/browser/ui/map/full/lens';
import { Painter } from '../../src/browser/ui/map/full/painter';
import { readLevel } from '../../src/core/formats/level-file';
import { Game } from '../../src/core/play/game';
import { median, timed } from './figures';

const [WIDTH, HEIGHT, REM] = [1280, 720, 17.28];
const FRAMES = 40;
const PAN_PIXELS = 12;

/** For each zoom, in rem to a cell, and each level: the median time to paint and read back a frame of a pan. */
async function timeMaps(files: object[], zooms: number[]): Promise<number[][]> {
  const maps = files.map((file) => {
    const { view, level } = new Game(readLevel(file).level);
    const canvas = Object.assign(document.createElement('canvas'), { width: WIDTH, height: HEIGHT });
    const context = canvas.getContext('2d', { alpha: false, willReadFrequently: true }) as CanvasRenderingContext2D;
    view.advance(0, 0);
    if (view.knowledge.creatures.size !== level.creatures.length) throw new Error('every creature must be on the map');
    return { view, level, context, painter: new Painter(context, view) };
  });
  return zooms.map((zoom) => {
    const trials = maps.map((map) => {
      const lens = new Lens(map.level.grid);
      lens.resize(WIDTH / REM, HEIGHT / REM, map.view.eye, false);
      lens.zoomBy(zoom / lens.zoom);
      lens.advance(Number.POSITIVE_INFINITY);
      return { ...map, lens, times: [] as number[] };
    });
    for (let frame = 0; frame < FRAMES; frame++) {
      for (const { lens, painter, context, times } of trials) {
        lens.drag((Math.cos(frame / 6) * PAN_PIXELS) / REM / lens.zoom, 0);
        const paint = (): void => {
          painter.paint(lens.window, lens.zoom, { yaw: 0 });
          context.getImageData(0, 0, 1, 1);
        };
        times.push(timed(paint));
      }
    }
    return trials.map(({ times }) => median(times));
  });
}

Object.assign(window, { timeMaps });
