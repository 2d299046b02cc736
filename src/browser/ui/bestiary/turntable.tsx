import { useEffect, useRef, useState } from 'preact/hooks';
import { type Exhibit, useShell } from '../shell';

const DEGREES_PER_PIXEL = 0.6;
const EASE_MS = 90;

/** A creature's model. `yaw` is where it is being turned to, by a drag here or by the page's keys. */
export function Turntable({ name, yaw }: { name: string; yaw: { current: number } }) {
  const shell = useShell();
  const canvas = useRef<HTMLCanvasElement>(null);
  const [exhibit, setExhibit] = useState<Exhibit>();
  const [shown, setShown] = useState<string>();
  const [hasFailed, setFailed] = useState(false);

  useEffect(() => {
    const opening = canvas.current ? shell.openExhibit(canvas.current) : undefined;
    opening?.then(setExhibit, () => setFailed(true));
    return () => void opening?.then((opened) => opened.dispose()).catch(() => {});
  }, [shell]);

  useEffect(() => {
    if (!exhibit) return undefined;
    let isWanted = true;
    let [drawnYaw, drawnAt] = [yaw.current, 0];
    const draw = (now: number): void => {
      if (!isWanted) return;
      drawnYaw += (yaw.current - drawnYaw) * (1 - Math.exp((drawnAt - now) / EASE_MS));
      drawnAt = now;
      canvas.current?.setAttribute('data-clip', exhibit.draw(drawnYaw, now));
      canvas.current?.setAttribute('data-yaw', `${Math.round(drawnYaw)}`);
      requestAnimationFrame(draw);
    };
    const settle = (isLoaded: boolean): void => {
      if (!isWanted) return;
      setFailed(!isLoaded);
      setShown(name);
      if (isLoaded) requestAnimationFrame(draw);
    };
    exhibit.show(name).then(
      () => settle(true),
      () => settle(false),
    );
    return () => {
      isWanted = false;
    };
  }, [exhibit, name, yaw]);

  const drag = ({ buttons, movementX }: PointerEvent): void => {
    if (buttons) yaw.current -= movementX * DEGREES_PER_PIXEL;
  };
  return (
    <figure class="turntable">
      <canvas
        ref={canvas}
        class={shown === name && !hasFailed ? '' : 'dark'}
        role="img"
        aria-label={`The ${name}`}
        onPointerDown={({ currentTarget, pointerId }) => currentTarget.setPointerCapture(pointerId)}
        onPointerMove={drag}
      />
      <figcaption>{hasFailed ? 'Its model did not load' : 'Drag, or press left and right, to turn it'}</figcaption>
    </figure>
  );
}
