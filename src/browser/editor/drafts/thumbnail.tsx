import { useEffect, useRef } from 'preact/hooks';
import { mapBlockOf } from '../../../core/editing/map-block';
import { INK } from '../../ui/map/pen';

const MOST_PIXELS = 128;
const INKS: Readonly<Record<string, string>> = {
  '#': INK.joint,
  ' ': INK.joint,
  '?': INK.joint,
  '%': '#7a4636',
  '=': '#7d5a2e',
  O: INK.shadow,
  '~': '#35606e',
  '^': INK.iron,
  '@': INK.brass,
  '>': INK.exit,
  '<': INK.exit,
  o: INK.rim,
};
const inkOf = (glyph: string): string => INKS[glyph] ?? ('.,_+'.includes(glyph) ? '#8b7b66' : INK.wood);

/** The shape of a level, from its map's text alone, so that a hundred of them cost little. */
export function Thumbnail({ text }: { text: string }) {
  const canvas = useRef<HTMLCanvasElement>(null);
  useEffect(() => {
    const context = canvas.current?.getContext('2d');
    if (!context) return;
    const lines = text.split('\n');
    const { first, last, margin } = mapBlockOf(lines);
    const rows = lines.slice(first - 1, last).map((line) => line.slice(margin));
    const width = rows.reduce((most, { length }) => Math.max(most, length), 1);
    const stride = Math.ceil(Math.max(width, rows.length) / MOST_PIXELS);
    Object.assign(context.canvas, { width: Math.ceil(width / stride), height: Math.ceil(rows.length / stride) || 1 });
    for (let y = 0; y * stride < rows.length; y++) {
      for (let x = 0; x * stride < width; x++) {
        context.fillStyle = inkOf(rows[y * stride][x * stride] ?? '#');
        context.fillRect(x, y, 1, 1);
      }
    }
  }, [text]);
  return <canvas ref={canvas} class="thumbnail" />;
}
