import { type Bindings, isOfBrowser, MAP_INTENTS, type MapIntent, mapIntentFor } from '../../../input/bindings';
import type { Automap } from './automap';
import { MAP_DEEDS, type MapHost } from './map-deeds';

/** With Shift, the cursor goes this many cells. */
const STRIDE = 8;

const repeats = (intent: MapIntent): boolean => MAP_INTENTS[intent].family !== undefined;

/** What a key does on the map, if anything. */
export function deedOf(
  event: KeyboardEvent,
  bindings: Bindings,
  map: Automap,
  host: MapHost,
): (() => void) | undefined {
  const { code, key, shiftKey, target, repeat } = event;
  if (isOfBrowser(event) || (key === 'Enter' && target instanceof HTMLButtonElement)) return undefined;
  if (key === 'Escape') return () => repeat || (map.isTravelling ? map.setOut() : host.close());
  const intent = mapIntentFor(code, bindings);
  return intent && (() => (repeat && !repeats(intent)) || MAP_DEEDS[intent](map, host, shiftKey ? STRIDE : 1));
}
