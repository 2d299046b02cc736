import './plan.css';
import { effect, signal } from '@preact/signals';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { CommandKey } from '../command-key';
import { type Hand, useHand } from '../tools/hand';
import { FirstSteps } from './first-steps';
import { LevelPainter } from './level-painter';
import { paintMarks } from './marks';
import { attachPointer } from './pointer';
import { sheetOn } from './sheet';
import { Notice, Status } from './status';

/** Keeps two canvases painted and listens to the pointer, until the returned function is called. */
function attachPlan(surface: HTMLElement, hand: Hand): () => void {
  const { editor } = hand;
  const { viewport } = editor;
  const [under, over] = surface.querySelectorAll('canvas');
  const painter = new LevelPainter();
  const pixels = signal('');
  const observer = new ResizeObserver(() => {
    const rem = Number.parseFloat(getComputedStyle(document.documentElement).fontSize);
    viewport.resize(surface.clientWidth / rem, surface.clientHeight / rem);
    pixels.value = `${surface.clientWidth} ${surface.clientHeight}`;
  });
  observer.observe(surface);
  const stops = [
    effect(() => {
      const framing = pixels.value && viewport.framing.value;
      if (!framing) return;
      painter.paint(sheetOn(under, framing), hand.shown.value, editor.catalogue);
      surface.dataset.window = JSON.stringify(framing.window);
    }),
    effect(() => {
      const framing = pixels.value && viewport.framing.value;
      if (framing) paintMarks(sheetOn(over, framing), hand);
    }),
  ];
  const listening = new AbortController();
  attachPointer(surface, hand, listening.signal);
  return () => {
    for (const stop of stops) stop();
    observer.disconnect();
    listening.abort();
  };
}

export function PlanView() {
  const hand = useHand();
  const surface = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => (surface.current ? attachPlan(surface.current, hand) : undefined), [hand]);
  return (
    <section class="plan" aria-label="Plan">
      <div
        ref={surface}
        class={`sheet ${hand.tool.value}`}
        role="application"
        aria-label="The map. Arrow keys move the cursor, Space presses, and F1 lists the keys"
        // biome-ignore lint/a11y/noNoninteractiveTabindex: it is worked by keys
        tabIndex={0}
      >
        <canvas />
        <canvas />
      </div>
      <div class="zooms">
        <CommandKey of="zoomIn" />
        <CommandKey of="zoomOut" />
        <CommandKey of="showWhole" />
      </div>
      <Notice />
      <FirstSteps />
      <Status />
    </section>
  );
}
