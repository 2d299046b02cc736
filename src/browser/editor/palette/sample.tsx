import { useMemo } from 'preact/hooks';
import { START_GLYPH } from '../../../core/content/terrain';
import type { Catalogue } from '../../../core/editing/catalogue';
import { INK, type Pen } from '../../ui/map/pen';
import { Sketch } from '../../ui/map/sketch';
import { groundSymbol, startSymbol } from '../plan/symbols';
import { paintSample } from '../plan/things';
import type { Brush } from '../tools/gesture';

const ONE_CELL = { left: -0.58, top: -0.58, width: 1.16, height: 1.16 };

/** A terrain or a thing, as the plan draws it. */
export function Sample({ brush, catalogue }: { brush: Brush; catalogue: Catalogue }) {
  const paint = (pen: Pen): void => {
    pen.box(INK.joint, 1.2);
    if ('glyph' in brush) groundSymbol(pen, catalogue.groundOf(brush.glyph));
    else paintSample(pen, brush, catalogue);
    if ('glyph' in brush && brush.glyph === START_GLYPH) startSymbol(pen);
  };
  return useMemo(() => <Sketch window={ONE_CELL} paint={paint} />, [JSON.stringify(brush), catalogue]);
}
