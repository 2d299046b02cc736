import './live-view.css';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { COMPASS } from '../../../core/sim/direction';
import { CommandKey } from '../command-key';
import { useEditor } from '../editor';
import type { Monitor } from './monitor';

export function LiveView({ monitor }: { monitor: Monitor }) {
  const { camera } = useEditor();
  const holder = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    holder.current?.append(monitor.canvas);
    return monitor.watch();
  }, [monitor]);
  const { at, facing } = camera.viewpoint.value;
  return (
    <section class="live-view" aria-label="Live view">
      <div ref={holder} />
      {monitor.trouble.value && <p class="lead">{monitor.trouble.value}</p>}
      <div class="mount">
        <CommandKey of="turnCameraLeft" />
        <CommandKey of="turnCameraRight" />
        <span>
          {at.join(', ')} · {COMPASS[facing]}
        </span>
        <CommandKey of="follow">Follow</CommandKey>
      </div>
    </section>
  );
}
