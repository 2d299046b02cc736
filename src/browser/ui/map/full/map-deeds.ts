import type { MapIntent } from '../../../input/bindings';
import type { Automap } from './automap';
import { ZOOM_STEP } from './lens';

/** What the map asks of the screen that it is on. */
export interface MapHost {
  close(): void;
  writeNote(): void;
}

/** `stride` is how many cells the cursor goes. */
export const MAP_DEEDS: Record<MapIntent, (map: Automap, host: MapHost, stride: number) => void> = {
  mapUp: (map, _, stride) => map.moveCursor(0, -stride),
  mapLeft: (map, _, stride) => map.moveCursor(-stride, 0),
  mapDown: (map, _, stride) => map.moveCursor(0, stride),
  mapRight: (map, _, stride) => map.moveCursor(stride, 0),
  mapTravel: (map) => map.setOut(),
  mapNote: (_, host) => host.writeNote(),
  mapErase: (map) => map.game.view.knowledge.write(map.spot, ''),
  mapNearer: (map) => map.zoomBy(ZOOM_STEP),
  mapFurther: (map) => map.zoomBy(1 / ZOOM_STEP),
  mapWhole: (map) => map.lens.showWhole(),
  mapFind: (map) => (map.isTravelling ? map.setOut() : map.findPlayer()),
  mapLegend: (map) => map.toggleLegend(),
};
