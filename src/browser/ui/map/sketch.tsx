import { useLayoutEffect, useRef } from 'preact/hooks';
import { Pen } from './pen';
import type { MapWindow } from './window';

/** Clears a canvas and gives a pen that draws in the cells of a window, a pixel to each of the screen's. */
function penFor(canvas: HTMLCanvasElement, { left, top, width, height }: MapWindow): Pen | undefined {
  // A map is small, and the processor draws it without stalling the 3D view's GPU queue.
  const context = canvas.getContext('2d', { willReadFrequently: true });
  if (!context) return undefined;
  const pixelsAcross = Math.round(canvas.clientWidth * devicePixelRatio);
  const pixelsDown = Math.round(canvas.clientHeight * devicePixelRatio);
  if (canvas.width !== pixelsAcross) canvas.width = pixelsAcross;
  if (canvas.height !== pixelsDown) canvas.height = pixelsDown;
  context.resetTransform();
  context.clearRect(0, 0, pixelsAcross, pixelsDown);
  context.scale(pixelsAcross / width, pixelsDown / height);
  context.translate(-left, -top);
  return new Pen(context);
}

/** A canvas that is painted when its parent renders and when it changes size, as it does on coming out of hiding. */
export function Sketch({ window, paint }: { window: MapWindow; paint: (pen: Pen) => void }) {
  const canvas = useRef<HTMLCanvasElement>(null);
  const repaint = useRef(() => {});
  useLayoutEffect(() => {
    repaint.current = () => {
      const pen = canvas.current && penFor(canvas.current, window);
      if (pen) paint(pen);
    };
    repaint.current();
  });
  useLayoutEffect(() => {
    const observer = new ResizeObserver(() => repaint.current());
    if (canvas.current) observer.observe(canvas.current);
    return () => observer.disconnect();
  }, []);
  return <canvas ref={canvas} />;
}
