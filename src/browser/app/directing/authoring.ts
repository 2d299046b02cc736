import type { History } from '../../../core/play/history';
import type { Shell, Workshop } from '../../ui/shell';
import { loadText } from '../loaded-level';
import { customCampaign } from '../sharing/custom-campaign';
import { forgetLink } from '../sharing/opener';
import type { Launcher } from './launcher';
import type { Scenes } from './scenes';

/** The way into the editor, and out of it to try what has been made. */
export function authoring(scenes: Scenes, launcher: Launcher, shell: () => Shell) {
  let workshop: Workshop | undefined;
  return {
    showEditor(text?: string): void {
      scenes.session.value?.onReturn?.();
      forgetLink();
      void scenes.change({ name: 'loading' }, async (isOvertaken) => {
        workshop ??= await (await import('../../editor/open')).createWorkshop(shell());
        if (text !== undefined) workshop.open(text);
        if (!isOvertaken()) scenes.open({ name: 'editor', workshop });
      });
    },

    tryOut(text: string, onReturn: (history: History) => void): void {
      launcher.visit(async () => ({ ...(await loadText('This level', text)), onReturn }));
    },

    tryCampaign(text: string): void {
      launcher.visit(() => ({ ...customCampaign('This campaign', text), isTrial: true }));
    },
  };
}
