import './editor.css';
import { useLayoutEffect } from 'preact/hooks';
import { Help } from './help';
import { attachKeys } from './keyboard';
import { LiveView } from './live/live-view';
import type { Monitor } from './live/monitor';
import { Palette } from './palette/palette';
import { Panel } from './panel/panel';
import { focusPlan } from './plan/focus';
import { PlanView } from './plan/plan-view';
import { Toolbar } from './toolbar';
import { type Hand, HandContext } from './tools/hand';

export function EditorScreen({ hand, monitor }: { hand: Hand; monitor: Monitor }) {
  useLayoutEffect(() => {
    focusPlan();
    return attachKeys(hand);
  }, [hand]);
  return (
    <HandContext.Provider value={hand}>
      <div class="editor">
        <h1 class="unseen">Level editor</h1>
        <Toolbar />
        <Palette />
        <PlanView />
        <LiveView monitor={monitor} />
        <Panel />
        <Help />
      </div>
    </HandContext.Provider>
  );
}
