import type { Signal } from '@preact/signals';
import { fileNameOf } from '../../core/formats/sharing/file-kind';
import { downloadFile } from '../ui/download';
import type { Command } from './command';
import { Drafts } from './drafts/drafts';
import { LevelSharing } from './files/sharing';
import type { Overlays } from './solver/overlays';

const toggle = (title: string, key: string, of: (overlays: Overlays) => Signal<boolean>): Command => ({
  title,
  keys: [key],
  run({ desk }) {
    of(desk.overlays).value = !of(desk.overlays).value;
  },
  isOn: ({ desk }) => of(desk.overlays).value,
});

export const DESK_COMMANDS = {
  drafts: { title: 'Drafts', keys: ['Ctrl+D'], run: ({ desk }) => desk.show(<Drafts />) },
  open: { title: 'Open', keys: ['Ctrl+O'], run: ({ editor }) => editor.shell.files.choose() },
  save: {
    title: 'Save',
    keys: ['Ctrl+S'],
    run({ editor, desk }) {
      const name = fileNameOf('level', desk.drafting.current.value.name);
      downloadFile(name, editor.document.text.value);
      editor.tell(`Look for ${name} among your downloads`);
    },
  },
  share: {
    title: 'Share',
    keys: ['Shift+S'],
    run({ editor, desk }) {
      if (editor.isSound()) desk.show(<LevelSharing />);
    },
  },
  showRoute: toggle('Solution', 'S', ({ showsRoute }) => showsRoute),
  showHunts: toggle('Hunters’ routes', 'M', ({ showsHunts }) => showsHunts),
  showRoom: toggle('Where a body fits', 'Shift+M', ({ showsRoom }) => showsRoom),
} satisfies Record<string, Command>;
