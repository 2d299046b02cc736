import { useLayoutEffect, useRef } from 'preact/hooks';
import { type Position, SIGHT_RADIUS } from '../../../../core/view/sight';
import type { View } from '../../../../core/view/view';
import { contentsOf } from '../chart';
import { type Lens, wheelZoom } from './lens';
import { type Overlay, Painter } from './painter';

/** A press that moves further than this, in pixels, is a drag. */
const SLOP = 5;

interface MapCanvasProps {
  view: View;
  lens: Lens;
  /** Asked once a frame. */
  overlay: () => Overlay;
  /** The pointer has moved to a position, in cells. */
  onPoint?: (at: Position) => void;
  /** A click that was no drag. */
  onPick?: (at: Position, button: number) => void;
}

/** A view from above, which pans by dragging and zooms by the wheel. Whoever owns the view advances it. */
export function MapCanvas({ view, lens, overlay, onPoint, onPick }: MapCanvasProps) {
  const element = useRef<HTMLCanvasElement>(null);
  const press = useRef<{ x: number; y: number; isDrag: boolean } | undefined>(undefined);
  const latest = useRef(overlay);
  latest.current = overlay;

  useLayoutEffect(() => {
    const canvas = element.current;
    const context = canvas?.getContext('2d', { alpha: false });
    if (!canvas || !context) return;
    const painter = new Painter(context, view);
    let painted = '';
    let lastTime = performance.now();
    const resize = (): void => {
      const rem = Number.parseFloat(getComputedStyle(document.documentElement).fontSize);
      canvas.width = Math.round(canvas.clientWidth * devicePixelRatio);
      canvas.height = Math.round(canvas.clientHeight * devicePixelRatio);
      lens.resize(canvas.clientWidth / rem, canvas.clientHeight / rem, view.eye, view.level.setting.mapped);
      painted = '';
      paint();
    };
    const paint = (): void => {
      const { window, zoom } = lens;
      const extras = latest.current();
      const { revision, looks } = view.knowledge;
      // Only what is near the player moves, so only that is compared.
      const reach = SIGHT_RADIUS + 1;
      const near = contentsOf(view, {
        left: view.eye.x - reach,
        top: view.eye.y - reach,
        width: 2 * reach,
        height: 2 * reach,
      });
      const picture = JSON.stringify([window, extras, view.eye, revision, looks, near]);
      if (picture !== painted) painter.paint(window, zoom, extras);
      painted = picture;
    };
    const tick = (now: number): void => {
      frame = requestAnimationFrame(tick);
      lens.advance(Math.max(0, now - lastTime));
      lastTime = now;
      paint();
    };
    let frame = requestAnimationFrame(tick);
    const watcher = new ResizeObserver(resize);
    watcher.observe(canvas);
    canvas.addEventListener('contextrestored', resize);
    resize();
    return () => {
      cancelAnimationFrame(frame);
      watcher.disconnect();
      canvas.removeEventListener('contextrestored', resize);
    };
  }, [view, lens]);

  const cellsAPixel = (): number => lens.window.width / (element.current?.clientWidth ?? 1);
  const positionOf = ({ offsetX, offsetY }: MouseEvent): Position => ({
    x: lens.window.left + offsetX * cellsAPixel(),
    y: lens.window.top + offsetY * cellsAPixel(),
  });
  const onMove = (event: PointerEvent): void => {
    const from = press.current;
    if (!from) {
      onPoint?.(positionOf(event));
      return;
    }
    const [dx, dy] = [event.clientX - from.x, event.clientY - from.y];
    if (!from.isDrag && Math.hypot(dx, dy) <= SLOP) return;
    lens.drag(dx * cellsAPixel(), dy * cellsAPixel());
    press.current = { x: event.clientX, y: event.clientY, isDrag: true };
  };
  return (
    <canvas
      ref={element}
      class="map-canvas"
      role="img"
      aria-label="The level from above"
      onPointerDown={(event) => {
        // This also keeps the mouse's own events from the game, for which the right button is free look.
        event.preventDefault();
        event.currentTarget.setPointerCapture(event.pointerId);
        press.current = { x: event.clientX, y: event.clientY, isDrag: false };
      }}
      onPointerMove={onMove}
      onPointerUp={(event) => {
        if (press.current?.isDrag === false) onPick?.(positionOf(event), event.button);
        press.current = undefined;
      }}
      onPointerCancel={() => {
        press.current = undefined;
      }}
      onWheel={(event) => {
        event.preventDefault();
        lens.zoomBy(wheelZoom(event), positionOf(event));
      }}
    />
  );
}
