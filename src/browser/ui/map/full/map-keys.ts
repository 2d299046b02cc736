import type { Automap } from './automap';

/** With Shift, the cursor goes this many cells. */
const STRIDE = 8;
export const ZOOM_STEP = 1.4;

const ARROWS: Record<string, [dx: number, dy: number]> = {
  ArrowUp: [0, -1],
  ArrowRight: [1, 0],
  ArrowDown: [0, 1],
  ArrowLeft: [-1, 0],
};

/** What the map asks of the screen that it is on. */
export interface MapHost {
  close(): void;
  writeNote(): void;
}

/** What a key does on the map, if anything. `isBound` keys keep their meaning in the game, but for the cursor's. */
export function deedOf(event: KeyboardEvent, isBound: boolean, map: Automap, host: MapHost): (() => void) | undefined {
  const { code, key, shiftKey, target, repeat } = event;
  if (event.ctrlKey || event.altKey || event.metaKey) return undefined;
  const once = (deed: () => void) => () => repeat || deed();
  if (code in ARROWS) {
    const [dx, dy] = ARROWS[code].map((way) => way * (shiftKey ? STRIDE : 1));
    return () => map.moveCursor(dx, dy);
  }
  if (key === 'Escape') return once(() => (map.isTravelling ? map.setOut() : host.close()));
  if (key === 'Enter') return target instanceof HTMLButtonElement ? undefined : once(() => map.setOut());
  if (isBound) return undefined;
  const deeds: Record<string, () => void> = {
    '+': () => map.zoomBy(ZOOM_STEP),
    '=': () => map.zoomBy(ZOOM_STEP),
    '-': () => map.zoomBy(1 / ZOOM_STEP),
    home: () => map.findPlayer(),
    end: () => map.lens.showWhole(),
    n: once(() => host.writeNote()),
    delete: () => map.game.view.knowledge.write(map.spot, ''),
    g: once(() => map.toggleLegend()),
  };
  return Object.hasOwn(deeds, key.toLowerCase()) ? deeds[key.toLowerCase()] : undefined;
}
